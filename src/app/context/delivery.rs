//! Remembers how far the player's message has got in each online game.

use super::Context;
use crate::app::effect::Timer;
use crate::app::transport::{Channel, Delivery};

/// A message that is on its way for longer than this is worth telling the player about.
const SLOW_DELIVERY_MILLISECONDS: u32 = 1_500;

pub(super) struct ChannelStatus {
    channel: String,
    delivery: Delivery,
    /// When this timer ends, a message that is still being sent counts as slow.
    timer: Timer,
}

impl Context {
    /// Has the transport keep these channels up to date, and forgets the status of any others.
    pub fn watch_channels(&mut self, channels: &[Channel]) {
        self.transport.watch(channels);
        self.channels
            .retain(|status| channels.iter().any(|channel| channel.id == status.channel));
    }

    pub fn delivery(&self, channel: &str) -> Delivery {
        match self.channel_status(channel) {
            Some(status) => status.delivery,
            None => Delivery::Connecting,
        }
    }

    /// Returns whether a message has been on its way for long enough to tell the player.
    pub fn is_delivery_slow(&self, channel: &str) -> bool {
        let Some(status) = self.channel_status(channel) else {
            return false;
        };
        status.delivery == Delivery::Sending && !self.is_running(status.timer)
    }

    pub fn set_delivery(&mut self, channel: String, delivery: Delivery) {
        let wait = if delivery == Delivery::Sending {
            SLOW_DELIVERY_MILLISECONDS
        } else {
            0
        };
        let timer = self.start_timer(wait);
        self.channels.retain(|status| status.channel != channel);
        self.channels.push(ChannelStatus {
            channel,
            delivery,
            timer,
        });
    }

    fn channel_status(&self, channel: &str) -> Option<&ChannelStatus> {
        self.channels
            .iter()
            .find(|status| status.channel == channel)
    }
}
