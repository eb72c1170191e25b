//! A Nostr relay that keeps its events in memory.
//!
//! It prints its address once it listens. The line `forget` on its input empties it, and it ends when its input does,
//! so that it never outlives the program that started it.

mod limit;

use std::net::IpAddr;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;
use nostr_relay_builder::prelude::{
    LocalRelay, MemoryDatabase, MemoryDatabaseOptions, NostrDatabase, RateLimit, RelayBuilder,
};
use tokio::io::{AsyncBufReadExt, BufReader};

const MOST_EVENTS: usize = 10_000;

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
        max_events: Some(MOST_EVENTS),
    });
    // The library's own limit counts by connection, where public relays count by address.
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
    if let Some(posts) = options.posts_per_minute {
        builder = builder.write_policy(limit::PerAddress::new(posts));
    }
    let relay = LocalRelay::new(builder);
    relay.run().await?;
    println!("{}", relay.url().await);

    if let Some(milliseconds) = options.forget_every {
        tokio::spawn(keep_forgetting(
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

async fn keep_forgetting(database: MemoryDatabase, interval: Duration) {
    while database.wipe().await.is_ok() {
        tokio::time::sleep(interval).await;
    }
}
