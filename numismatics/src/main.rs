//! Reads or makes a world, finds the best flight, and prints and plots it.

mod command;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use numismatics::{Game, max_coin_collection_fast};
use search_core::Verdict;
use solver_cli::{Exit, Result};

use self::command::args::{Cli, Method};
use self::command::flight::Flight;
use self::command::{STATE_LIMIT, report, watch};

fn main() -> ExitCode {
    solver_cli::run_command(|out| run(&Cli::parse(), out))
}

pub(crate) fn run(cli: &Cli, out: &mut impl Write) -> Result<Exit> {
    cli.files().check()?;
    let world = cli.world()?;
    let (coin_map, start) = (&world.coin_map, world.start);
    let game = Game::new(coin_map, start);
    let method = cli.method.unwrap_or_else(|| Method::suited_to(&game));

    // A replay runs the search, and records it if --trace or --html asks.
    let mut replay = watch::replay(cli, &world)?;
    let search = || game.search().limits(cli.limits.limits(STATE_LIMIT));
    let path = match method {
        Method::Fast => max_coin_collection_fast(coin_map, start),
        Method::Search => match replay.run(search(), &watch::notation(&game)).verdict {
            Verdict::Solved(solution) => game.path(&solution.states),
            Verdict::Unsolvable => unreachable!("the ship can always fly straight on"),
            Verdict::Stopped(stop) => return report::stopped(out, cli, replay, &stop),
        },
    };

    let flight = Flight::new(coin_map, start, &path);
    // The plot comes first, so that a pipe that closes early doesn't lose it.
    #[cfg(not(target_family = "wasm"))]
    if let Some(plot) = &cli.plot {
        plot.save(&flight)?;
    }
    watch::finish(&mut replay, cli, &game, method, &flight);
    replay.show(out)?;
    report::write(out, cli, &flight, method)?;
    Ok(Exit::Done)
}
