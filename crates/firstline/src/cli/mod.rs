//! The command line: its words, and its exit statuses.

/// Fails with a [`Usage`] error, whose message is formatted as by `format!`.
macro_rules! bail_usage {
    ($($message:tt)*) => {
        return Err($crate::cli::Usage(format!($($message)*)).into())
    };
}

mod check;
mod connect;
mod data;
mod decision;
mod demo;
mod gaps;
mod groups;
mod incident;
mod init;
mod learn;
mod link;
mod many;
pub mod replay;
mod report;
mod run;
mod show;
mod shown;
mod silence;
mod status;
mod term;
mod translate;
mod tune;
mod verdict;
mod views;

use std::{path::PathBuf, process::ExitCode, sync::Arc};

use anyhow::Result;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use firstline_core::{ThreadId, command::Word};

use self::many::Chosen;
use crate::{
    desk::{self, Desk, WrongDesk},
    store::Purpose,
};

/// Works the first line of a shared inbox: answers what the owner approved, and hands over the rest.
#[derive(Debug, Parser)]
#[command(name = "firstline", version, max_term_width = 110)]
#[command(after_help = "New here? `firstline demo` needs no account and no key.")]
struct Cli {
    #[command(flatten)]
    options: Options,
    #[command(subcommand)]
    command: Command,
}

// Not clap's `global`, with which a `--desk` after the command would silently replace one before it.
#[derive(Debug, Args)]
struct Options {
    /// The desk's folder [default: the current one]. For run, check, status, report, held and pause it may repeat, or be a folder of desks
    #[arg(long, value_name = "DIR", display_order = 100)]
    desk: Vec<PathBuf>,
    /// Print JSON on standard output, and nothing else there
    #[arg(long, display_order = 100)]
    json: bool,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Make example desks and watch them work, with no account and no key
    Demo {
        /// Where to make them [default: a temporary folder]
        dir: Option<PathBuf>,
    },
    /// Make a paused desk, with a questionnaire to fill in
    Init(init::Init),
    /// Sign in to a provider, or print the private link with which an owner does
    #[command(subcommand)]
    Connect(connect::Service),
    /// Print the private link to the form on which the owner writes the answers
    Questionnaire,
    #[command(name = crate::understand::docs::pdf::COMMAND, hide = true)]
    PdfText,
    /// Print the JSON Schema of desk.toml, for editors
    Schema,
    /// Print the script with which a shell completes firstline's commands
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Check the files and try every connection
    Check {
        /// Also try the language model on built-in cases, which costs about a cent
        #[arg(long)]
        exam: bool,
    },
    /// Show what the desk would do with a message, and why
    Ask {
        /// The message, or - to read it from standard input
        #[arg(required = true)]
        text: Vec<String>,
        /// Its subject line
        #[arg(long, default_value = "", hide_default_value = true)]
        subject: String,
    },
    /// The same for past messages. Sends and stores nothing
    Replay(replay::Replay),
    /// Let the desk answer more by itself, as far as its outcomes prove that safe
    Tune(tune::Tune),
    /// Work the inbox
    Run {
        /// Finish what is waiting, then exit
        #[arg(long)]
        once: bool,
        /// Serve Instagram's webhook, the owner's pages and /healthz, as in 127.0.0.1:8080
        #[arg(long, value_name = "ADDR", conflicts_with = "once")]
        listen: Option<String>,
        /// Serve /metrics for Prometheus. A port alone means this machine only
        #[arg(long, value_name = "ADDR", conflicts_with = "once")]
        metrics: Option<String>,
    },
    /// Show the desk's health, and what waits for a person
    Status,
    /// List recent decisions
    Log {
        /// How many [default: 30, or with --json all]
        #[arg(long, short = 'n', value_name = "COUNT")]
        limit: Option<u32>,
    },
    /// Print the figures, with their definitions
    Report(report::ReportArgs),
    /// Tell one thread's whole story
    Show(ThreadArg),
    /// List the drafts and incidents that wait for a verdict
    Held,
    /// Send a thread's draft, or file its held incident
    Approve(ThreadArgs),
    /// Drop a thread's draft, and leave the thread to a person
    Reject(ThreadArgs),
    /// Mark a thread's draft, or else its last answer, as right. Sends nothing
    Right(ThreadArgs),
    /// Mark a thread's draft, or else its last answer, as wrong, so that it is not sent again
    Wrong(ThreadArgs),
    /// Send your own words, and take the thread over
    Reply {
        /// The thread's number. With several, as in 3,4,5, you are shown who would get the words
        #[arg(value_name = "ID", required = true, num_args = 1, action = clap::ArgAction::Set, value_delimiter = ',', value_parser = thread_id)]
        ids: Vec<ThreadId>,
        /// What to send [default: standard input]
        text: Option<String>,
    },
    /// List the people who wrote about the same thing, and write to them at once
    Groups(groups::Groups),
    /// File an incident with a team, and keep it as an example
    Route {
        #[command(flatten)]
        thread: ThreadArg,
        /// A team in desk.toml
        team: String,
    },
    /// Say that you are on these incidents, so that they escalate no further
    Ack(ThreadArgs),
    /// Say that these threads need nothing more
    Done(ThreadArgs),
    /// Set these threads aside as spam
    Spam(ThreadArgs),
    /// Bring back threads that were set aside
    Keep(ThreadArgs),
    /// Keep an incident, or the alerts of a maintenance window, from the team for a while
    Silence(silence::Request),
    /// Give a thread back to the agent or, with no id, undo `pause`
    Resume {
        /// The thread's number
        #[arg(value_parser = thread_id)]
        id: Option<ThreadId>,
    },
    /// List the questions that the answer list lacks, grouped by meaning
    Gaps(gaps::Gaps),
    /// Add to the answer list: a gap, a thread, your past replies or an FAQ spreadsheet. Or learn routing from past tickets
    Learn(learn::Learn),
    /// Have the model translate the answer list, and approve that in one go
    Translate(translate::Translate),
    /// Hold every reply until `resume`
    Pause,
    /// Copy the ledger to a new file, even while the desk runs
    Backup {
        /// A new file, or a folder [default: .firstline/backups]
        path: Option<PathBuf>,
    },
    /// Go back to a backup, paused. What is there now is kept
    Restore {
        /// The backup's file
        path: PathBuf,
    },
    /// Move the ledger from SQLite to PostgreSQL
    Move {
        /// The database's postgres:// URL, or - to read it from standard input
        url: String,
    },
    /// Remove one person's words and address from the ledger
    Erase(data::Erase),
}

#[derive(Debug, Args)]
struct ThreadArg {
    /// The thread's number, as `log`, `held` and handovers give it
    #[arg(value_parser = thread_id)]
    id: ThreadId,
}

#[derive(Debug, Args)]
struct ThreadArgs {
    /// The threads' numbers, as `log`, `held` and handovers give them
    #[arg(value_name = "ID", required = true, value_delimiter = ',', value_parser = thread_id)]
    ids: Vec<ThreadId>,
}

/// The command was wrong. Like a wrong desk, it exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

pub fn main() -> ExitCode {
    let Cli { options, command } = parse().unwrap_or_else(|error| error.exit());
    let done = run::runtime().and_then(|runtime| {
        let done = runtime.block_on(command.run(options));
        // A reader of standard input or of a name server must not keep the program alive.
        runtime.shutdown_background();
        done
    });
    match done {
        Err(error) if !error.is::<term::Closed>() => {
            term::error(format_args!("{error:#}"));
            ExitCode::from(if error.is::<WrongDesk>() || error.is::<Usage>() {
                2
            } else {
                1
            })
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Every command with its options.
pub fn grammar() -> clap::Command {
    fn with_options(command: clap::Command) -> clap::Command {
        let about = command.get_about().cloned().unwrap_or_default();
        Options::augment_args(command)
            .about(about)
            .long_about(None)
            .mut_subcommands(with_options)
    }
    Cli::command().mut_subcommands(with_options)
}

fn completions(shell: clap_complete::Shell) -> Result<()> {
    let (whole, mut script) = (grammar(), Vec::new());
    // The generators would offer hidden commands too.
    let shown = whole
        .get_subcommands()
        .filter(|command| !command.is_hide_set());
    let top = clap::Command::new("firstline").version(env!("CARGO_PKG_VERSION"));
    let mut shown = top.args(whole.get_arguments()).subcommands(shown);
    clap_complete::generate(shell, &mut shown, "firstline", &mut script);
    term::say(String::from_utf8(script)?)
}

fn parse() -> Result<Cli, clap::Error> {
    let matches = grammar().try_get_matches()?;
    let mut cli = Cli::from_arg_matches(&matches)?;
    for (_, after_command) in
        std::iter::successors(matches.subcommand(), |(_, inner)| inner.subcommand())
    {
        let later = Options::from_arg_matches(after_command)?;
        cli.options.desk.extend(later.desk);
        cli.options.json |= later.json;
    }
    if cli.options.desk.is_empty() {
        cli.options.desk.push(".".into());
    }
    Ok(cli)
}

impl Command {
    async fn run(self, options: Options) -> Result<()> {
        let json = options.json;
        let give = async |id, word, text| {
            verdict::give(&options.desk_as_worked().await?, id, word, text, json).await
        };
        let give_each = async |ThreadArgs { ids }, word| each(ids, |id| give(id, word, None)).await;
        match self {
            Self::Demo { dir } => demo::demo(dir, json).await,
            Self::Init(init) => init.run(json),
            Self::Connect(kind) => kind.run(&options).await,
            Self::Questionnaire => {
                link::print(&options.desk()?, Purpose::Questionnaire, json).await
            }
            Self::PdfText => crate::understand::docs::pdf::print_pages(),
            Self::Schema => term::say(format_args!("{:#}", desk::schema::schema())),
            Self::Completions { shell } => completions(shell),
            Self::Check { exam } => check::check(&options.desks()?, exam, json).await,
            Self::Ask { text, subject } => {
                decision::ask(
                    &options.desk_as_worked().await?,
                    &subject,
                    text.join(" "),
                    json,
                )
                .await
            }
            Self::Replay(replay) => {
                replay
                    .run(Arc::new(options.desk_as_worked().await?), json)
                    .await
            }
            Self::Tune(tune) => tune.run(Arc::new(options.desk()?), json).await,
            Self::Run {
                once,
                listen,
                metrics,
            } => run::run(&options.desk, once, listen, metrics, json).await,
            Self::Status => status::status(options.desks()?, json).await,
            Self::Log { limit } => views::log(&options.desk()?, limit, json).await,
            Self::Show(ThreadArg { id }) => {
                show::show(&options.desk_as_worked().await?, id, json).await
            }
            Self::Report(request) => request.run(options.chosen()?, json).await,
            Self::Held => views::held(options.chosen()?, json).await,
            Self::Approve(threads) => give_each(threads, Word::Approve).await,
            Self::Reject(threads) => give_each(threads, Word::Reject).await,
            Self::Right(threads) => give_each(threads, Word::Right).await,
            Self::Wrong(threads) => give_each(threads, Word::Wrong).await,
            Self::Reply { ids, text } => match ids[..] {
                [id] => give(id, Word::Reply, text).await,
                _ => groups::reply(&options.desk()?, ids, text, json).await,
            },
            Self::Groups(groups) => groups.run(&options.desk()?, json).await,
            Self::Route { thread, team } => give(thread.id, Word::Route, Some(team)).await,
            Self::Ack(threads) => give_each(threads, Word::Ack).await,
            Self::Done(threads) => give_each(threads, Word::Done).await,
            Self::Spam(threads) => give_each(threads, Word::Spam).await,
            Self::Keep(threads) => give_each(threads, Word::Keep).await,
            Self::Resume { id: Some(id) } => give(id, Word::Resume, None).await,
            Self::Resume { id: None } => {
                options
                    .each_desk(|desk| verdict::set_paused(desk, false, json))
                    .await
            }
            Self::Silence(request) => request.run(&options.desk()?, json).await,
            Self::Gaps(gaps) => gaps.run(&options.desk()?, json).await,
            Self::Learn(learn) => learn.run(Arc::new(options.desk()?), json).await,
            Self::Translate(translate) => translate.run(options.desk()?, json).await,
            Self::Backup { path } => data::backup(options.desk()?, path, json).await,
            Self::Restore { path } => data::restore(options.desk()?, path, json).await,
            Self::Move { url } => data::move_to(options.desk()?, url, json).await,
            Self::Erase(erase) => erase.run(Arc::new(options.desk()?), json).await,
            Self::Pause => {
                options
                    .each_desk(|desk| verdict::set_paused(desk, true, json))
                    .await
            }
        }
    }
}

impl Options {
    fn desks(&self) -> Result<Vec<PathBuf>> {
        Ok(desk::find(&self.desk)?)
    }

    fn chosen(&self) -> Result<Chosen> {
        Ok(match self.desk.as_slice() {
            [dir] if desk::is_desk(dir) || desk::desks_at(dir).is_empty() => {
                Chosen::One(self.desk()?.into())
            }
            _ => Chosen::Many(self.desks()?),
        })
    }

    /// A desk that fails stops no other: `pause` must reach them all.
    async fn each_desk<Work: Future<Output = Result<()>>>(
        &self,
        work: impl Fn(Desk) -> Work,
    ) -> Result<()> {
        each(self.desks()?, async |dir| work(Desk::load(&dir)?).await).await
    }

    /// The desk as a run would work it, without the translations that wait.
    async fn desk_as_worked(&self) -> Result<Desk> {
        let mut desk = self.desk()?;
        if let Err(error) = crate::engine::translations::recall(&mut desk).await {
            term::note(format_args!(
                "Translations that wait were taken for approved: {error:#}"
            ));
        }
        Ok(desk)
    }

    fn desk(&self) -> Result<Desk> {
        match self.desk.as_slice() {
            [dir] => Ok(Desk::load(dir)?),
            _ => bail_usage!("this command works on one desk. Give --desk once"),
        }
    }
}

/// Works on every item, though some fail, and reports each failure.
async fn each<T>(items: Vec<T>, work: impl AsyncFn(T) -> Result<()>) -> Result<()> {
    let mut errors = Vec::new();
    for item in items {
        let done = work(item).await;
        errors.extend(done.err().filter(|error| !error.is::<term::Closed>()));
    }
    let last = errors.pop();
    errors
        .iter()
        .for_each(|error| term::error(format_args!("{error:#}")));
    last.map_or(Ok(()), Err)
}

fn thread_id(typed: &str) -> Result<ThreadId, &'static str> {
    let number = typed.trim().trim_start_matches('#');
    number
        .parse()
        .map_err(|_| "give a thread's number; `firstline log` lists them")
}
