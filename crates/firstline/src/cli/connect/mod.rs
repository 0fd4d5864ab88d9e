//! `connect`: signs in to a provider, or prints the private link with which an owner does.

mod atomic;
mod ice_breakers;
mod oauth;

use anyhow::Result;
use clap::Subcommand;

use super::{Options, link};
use crate::{connect::instagram::oauth::App, desk::oauth::Provider, store::Purpose};

#[derive(Debug, Subcommand)]
pub enum Service {
    /// Sign in to Gmail or Google Workspace, without a password
    Google,
    /// Sign in to Outlook.com or Microsoft 365, for IMAP and SMTP
    Microsoft,
    /// Give the desk an Atomic Mail inbox: a new one, or one whose key you have
    Atomic(atomic::Atomic),
    /// Print the private link with which the owner connects their Instagram account
    Instagram {
        /// Instead, set the questions that a connected account offers new customers: those of these entries, or of the first four
        #[arg(long, value_name = "HEADING", num_args = 0..)]
        ice_breakers: Option<Vec<String>>,
    },
}

impl Service {
    pub(super) async fn run(self, options: &Options) -> Result<()> {
        let (desk, json) = (options.desk()?, options.json);
        match self {
            Self::Google => oauth::connect(&desk, Provider::Google, json).await,
            Self::Microsoft => oauth::connect(&desk, Provider::Microsoft, json).await,
            Self::Atomic(atomic) => atomic.connect(&desk, json).await,
            Self::Instagram {
                ice_breakers: Some(headings),
            } => ice_breakers::set(&desk, &headings, json).await,
            Self::Instagram { ice_breakers: None } => {
                // Whatever is missing should stop the operator now, not the owner later.
                App::of(&desk)?;
                link::print(&desk, Purpose::ConnectInstagram, json).await
            }
        }
    }
}
