//! Tells the report of an outage. People word one so differently that their mails may share no word.

/// Each of these says it all.
const SIGNS: &str = "outage,bad gateway,gateway timeout,service unavailable,you down,you guys down,it down,\
    error 500,500 error,error 502,502 error,a 502,error 503,503 error,a 503,error 504,504 error,a 504";
/// Otherwise one of these must stand near a fault.
const SERVICES: &str = "site,website,webpage,homepage,page,app,dashboard,server,servers,service,system,\
    platform,portal,api,checkout,account,login,log in,logging in,log into,sign in,signing in,signin,everything,nothing,\
    sitio,la web,pagina,aplicacion,aplicacao,aplicativo,servidor,sistema,appli,serveur,seite,webseite,sito";
const FAULTS: &str = "down,offline,unreachable,unavailable,error,errors,502,503,504,timeout,times out,\
    timing out,timed out,blank,crashes,crashing,spinning,spins,hangs,failing,fails,is broken,\
    caido,caida,no funciona,no carga,no abre,erro,em baixo,fora do ar,indisponivel,nao funciona,nao carrega,nao abre,\
    erreur,en panne,hors ligne,ne fonctionne,ne marche,ne charge,fehler,fehlermeldung,nicht erreichbar,funktioniert nicht,geht nicht,\
    errore,irraggiungibile,non funziona,non carica,non si apre";
/// A fault is also a denial, soon followed by a word that begins like one of `WORKS`.
const DENIALS: &str = "not,cant,cannot,couldnt,unable,wont,doesnt,dont,isnt,arent,nothing,stopped";
const WORKS: &str = "load,work,open,access,reach,connect,respond,log,sign";
/// In words.
const NEAR: usize = 6;
const SOON: usize = 3;

/// `spelt` has only words in lower case, with a space between them.
pub fn is_reported_in(spelt: &str) -> bool {
    let words: Vec<_> = spelt.split(' ').collect();
    let is_denial = |at: &usize| {
        let works = |word: &&str| WORKS.split(',').any(|start| word.starts_with(start));
        words[at + 1..].iter().take(SOON).any(works)
    };
    let services = places(&words, SERVICES);
    let denials = places(&words, DENIALS).into_iter().filter(is_denial);
    let mut faults = places(&words, FAULTS).into_iter().chain(denials);
    faults.any(|fault| services.iter().any(|at| at.abs_diff(fault) <= NEAR))
        || !places(&words, SIGNS).is_empty()
}

/// Where each of `phrases` begins in `words`.
fn places(words: &[&str], phrases: &str) -> Vec<usize> {
    let mut places = Vec::new();
    for phrase in phrases.split(',') {
        let (first, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
        let goes_on = |at: usize| {
            let mut next = words[at + 1..].iter();
            rest.split_whitespace().all(|it| next.next() == Some(&it))
        };
        places.extend((0..words.len()).filter(|&at| words[at] == first && goes_on(at)));
    }
    places
}
