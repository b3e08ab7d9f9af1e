//! The `tic-tac-toe` program, on both platforms.

fn main() -> std::process::ExitCode {
    tic_tac_toe::run()
}
