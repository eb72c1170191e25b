//! A Nostr relay that keeps its events in memory.
//!
//! It prints its URL once it is listening. The line `forget` on its standard input deletes all its
//! events. It exits when that input closes, so it never outlives the program that started it.

mod rate_limit;

use std::net::IpAddr;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;
use nostr_relay_builder::prelude::{
    LocalRelay, MemoryDatabase, MemoryDatabaseOptions, NostrDatabase, RateLimit, RelayBuilder,
};
use tokio::io::{AsyncBufReadExt, BufReader};

const MAX_EVENTS: usize = 10_000;

#[derive(Parser)]
#[command(about)]
struct Options {
    /// The address to listen on
    #[arg(long, default_value = "127.0.0.1")]
    host: IpAddr,
    /// The port to listen on [default: any free one]
    #[arg(long)]
    port: Option<u16>,
    /// Refuse more posts than this in any minute from one address, and print the verdict on each
    #[arg(long)]
    posts_per_minute: Option<usize>,
    /// Forget every event at this interval
    #[arg(long, value_name = "MILLISECONDS")]
    forget_every: Option<u64>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    let database = MemoryDatabase::with_opts(MemoryDatabaseOptions {
        events: true,
        max_events: Some(MAX_EVENTS),
    });
    // The library's own limit is turned off. It counts by connection, but public relays count by address.
    let unlimited = RateLimit {
        notes_per_minute: u32::MAX,
        ..RateLimit::default()
    };
    let mut builder = RelayBuilder::default()
        .addr(options.host)
        .database(database.clone())
        .rate_limit(unlimited);
    if let Some(port) = options.port {
        builder = builder.port(port);
    }
    if let Some(limit) = options.posts_per_minute {
        builder = builder.write_policy(rate_limit::AddressRateLimit::new(limit));
    }
    let relay = LocalRelay::new(builder);
    relay.run().await?;
    println!("{}", relay.url().await);

    if let Some(milliseconds) = options.forget_every {
        tokio::spawn(wipe_periodically(
            database.clone(),
            Duration::from_millis(milliseconds),
        ));
    }
    let mut commands = BufReader::new(tokio::io::stdin()).lines();
    while let Some(command) = commands.next_line().await? {
        if command == "forget" {
            database.wipe().await?;
            println!("forgot");
        }
    }
    Ok(())
}

async fn wipe_periodically(database: MemoryDatabase, interval: Duration) {
    while database.wipe().await.is_ok() {
        tokio::time::sleep(interval).await;
    }
}
