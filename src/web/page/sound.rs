//! The sounds, synthesised from tones and filtered noise.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioNode, AudioParam, AudioScheduledSourceNode, OscillatorType,
};

use super::{dom, plays_sound};
use battleship::app::Sound;

const NOISE_SAMPLES: u32 = 22_050;
const OPENING_MILLISECONDS: u32 = 50;

type Work = Box<dyn Fn(&AudioContext, &AudioBuffer)>;

#[derive(Clone, Copy)]
enum Voice {
    Tone,
    /// Its pitch is the cut-off of a low-pass filter.
    Noise,
}

/// The fields are the voice, its delay and length in seconds, its first and last pitch in hertz, and its volume.
struct Note(Voice, f64, f64, f32, f32, f32);

fn notes(sound: Sound) -> &'static [Note] {
    use Voice::{Noise, Tone};
    match sound {
        Sound::Miss => &[
            Note(Tone, 0.0, 0.1, 300.0, 700.0, 0.1),
            Note(Noise, 0.03, 0.35, 3500.0, 700.0, 0.14),
        ],
        Sound::Hit => &[
            Note(Noise, 0.0, 0.45, 1800.0, 120.0, 0.6),
            Note(Tone, 0.0, 0.3, 150.0, 45.0, 0.4),
        ],
        Sound::Sunk => &[
            Note(Noise, 0.0, 0.4, 2000.0, 150.0, 0.6),
            Note(Noise, 0.16, 1.0, 900.0, 60.0, 0.6),
            Note(Tone, 0.1, 1.0, 220.0, 40.0, 0.3),
        ],
        Sound::Bomb => &[
            Note(Tone, 0.0, 0.18, 1500.0, 500.0, 0.1),
            Note(Noise, 0.12, 1.0, 700.0, 40.0, 0.9),
            Note(Tone, 0.12, 0.9, 90.0, 28.0, 0.6),
        ],
        Sound::Torpedo => &[
            Note(Noise, 0.0, 0.9, 300.0, 5000.0, 0.4),
            Note(Tone, 0.0, 0.8, 70.0, 190.0, 0.25),
        ],
        Sound::Ping => &[Note(Tone, 0.0, 1.3, 1320.0, 1290.0, 0.2)],
        Sound::Echo => &[
            Note(Tone, 0.0, 1.0, 1320.0, 1290.0, 0.2),
            Note(Tone, 0.45, 1.0, 1480.0, 1440.0, 0.16),
        ],
        // Late enough to follow the sound of the friend's shot.
        Sound::Turn => &[
            Note(Tone, 0.5, 0.2, 659.3, 659.3, 0.15),
            Note(Tone, 0.64, 0.4, 880.0, 880.0, 0.15),
        ],
        Sound::Win => &[
            Note(Noise, 0.0, 0.4, 1800.0, 120.0, 0.5),
            Note(Tone, 0.25, 0.25, 392.0, 392.0, 0.25),
            Note(Tone, 0.39, 0.25, 523.3, 523.3, 0.25),
            Note(Tone, 0.53, 0.25, 659.3, 659.3, 0.25),
            Note(Tone, 0.67, 0.9, 784.0, 784.0, 0.25),
        ],
        Sound::Loss => &[
            Note(Noise, 0.0, 0.7, 1200.0, 80.0, 0.5),
            Note(Tone, 0.3, 0.45, 293.7, 293.7, 0.25),
            Note(Tone, 0.6, 0.45, 233.1, 233.1, 0.25),
            Note(Tone, 0.9, 1.0, 196.0, 175.0, 0.25),
        ],
    }
}

/// The audio device. Browsers allow sound only after a click or a key press.
#[derive(Default)]
enum Device {
    #[default]
    Forbidden,
    Closed,
    /// The buffer holds white noise.
    Open(AudioContext, AudioBuffer),
}

thread_local! {
    static DEVICE: RefCell<Device> = RefCell::default();
}

/// Allows sound from now on. Each click and key press calls this.
pub fn wake() {
    if DEVICE.with_borrow(|device| matches!(device, Device::Forbidden)) {
        DEVICE.set(Device::Closed);
    }
    if plays_sound() {
        with_audio(Box::new(|context, _| drop(context.resume())));
    }
}

/// Plays a sound. One that comes before the first [`wake`] is dropped.
pub fn play(sound: Sound) {
    with_audio(Box::new(move |context, noise| {
        for note in notes(sound) {
            // The game goes on without a sound that fails.
            let _ = schedule(context, noise, note);
        }
    }));
}

fn with_audio(work: Work) {
    DEVICE.with_borrow(|device| match device {
        Device::Forbidden => {}
        // Opening the device stalls the page, so that waits until the click has been drawn.
        Device::Closed => dom::after(OPENING_MILLISECONDS, || open_for(work)),
        Device::Open(context, noise) => work(context, noise),
    });
}

fn open_for(work: Work) {
    DEVICE.with_borrow_mut(|device| {
        if let Device::Closed = device {
            *device = open().unwrap_or(Device::Closed);
        }
        if let Device::Open(context, noise) = device {
            work(context, noise);
        }
    });
}

fn open() -> Result<Device, JsValue> {
    let context = AudioContext::new()?;
    let noise = context.create_buffer(1, NOISE_SAMPLES, NOISE_SAMPLES as f32)?;
    let samples: Vec<f32> = (0..NOISE_SAMPLES)
        .map(|_| js_sys::Math::random() as f32 * 2.0 - 1.0)
        .collect();
    noise.copy_to_channel(&samples, 0)?;
    Ok(Device::Open(context, noise))
}

fn schedule(context: &AudioContext, noise: &AudioBuffer, note: &Note) -> Result<(), JsValue> {
    let &Note(voice, delay, length, from, to, volume) = note;
    let start = context.current_time() + delay;
    let glide = |value: AudioParam, from, to| {
        value
            .set_value_at_time(from, start)?
            .exponential_ramp_to_value_at_time(to, start + length)
            .map(drop)
    };
    let (source, output): (AudioScheduledSourceNode, AudioNode) = match voice {
        Voice::Tone => {
            let tone = context.create_oscillator()?;
            tone.set_type(OscillatorType::Triangle);
            glide(tone.frequency(), from, to)?;
            (tone.clone().into(), tone.into())
        }
        Voice::Noise => {
            let hiss = context.create_buffer_source()?;
            let filter = context.create_biquad_filter()?;
            hiss.set_buffer(Some(noise));
            hiss.connect_with_audio_node(&filter)?;
            glide(filter.frequency(), from, to)?;
            (hiss.into(), filter.into())
        }
    };
    let fade = context.create_gain()?;
    glide(fade.gain(), volume, 0.001)?;
    output
        .connect_with_audio_node(&fade)?
        .connect_with_audio_node(&context.destination())?;
    source.start_with_when(start)?;
    source.stop_with_when(start + length)
}
