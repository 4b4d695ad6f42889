//! What the types cannot say about an exercise: that its names exist and its checks can fail.

use super::claim::Claim;
use super::question::Expected;
use super::recipe::Recipe;
use super::spec::{Check, Spec};
use super::{ANSWERS, CourseError, Exercise, TASK};
use crate::board::Board;
use crate::files::stem_and_extension;
use crate::text;

/// The file name endings that a build can compile.
const SOURCES: [&str; 5] = ["swift", "c", "S", "s", "rs"];

/// Something wrong with an exercise.
pub struct Flaw {
    /// The word of `exercise.yaml` to point at.
    pub about: String,
    pub problem: String,
}

type Valid = Result<(), Flaw>;

fn require(holds: bool, about: &str, problem: &str) -> Valid {
    let flaw = || Flaw { about: about.to_owned(), problem: format!("`{about}` {problem}") };
    holds.then_some(()).ok_or_else(flaw)
}

fn one_of<'a>(name: &str, what: &str, known: impl IntoIterator<Item = &'a String>) -> Valid {
    let known: Vec<&String> = known.into_iter().collect();
    if known.iter().any(|known| *known == name) {
        return Ok(());
    }
    let known = if known.is_empty() { "none".to_owned() } else { text::list(known) };
    require(false, name, &format!("is not {what} (there are: {known})"))
}

pub fn unique_ids(exercises: &[Exercise]) -> Result<(), CourseError> {
    for (index, exercise) in exercises.iter().enumerate() {
        if let Some(first) = exercises[..index].iter().find(|first| first.id == exercise.id) {
            return Err(CourseError::Invalid {
                file: format!("exercises/{}", exercise.folder()),
                line: None,
                problem: format!("{} has the same id", first.folder()),
            });
        }
    }
    Ok(())
}

pub fn exercise(exercise: &Exercise, boards: &[Board]) -> Valid {
    files(exercise)?;
    names(&exercise.spec, boards)?;
    for board in boards.iter().filter(|board| exercise.spec.runs_on(&board.id)) {
        for name in exercise.spec.builds.keys() {
            recipe(name, &exercise.spec.recipe(name, &board.id), exercise, boards).map_err(
                |flaw| Flaw { problem: format!("for the {}, {}", board.id, flaw.problem), ..flaw },
            )?;
        }
    }
    checks(&exercise.spec)?;
    goals(&exercise.spec)
}

fn files(exercise: &Exercise) -> Valid {
    let spec = &exercise.spec;
    require(exercise.starter.contains_key(TASK), TASK, "is missing from starter/")?;
    require(!spec.editable.is_empty(), "editable", "names no file")?;
    require(
        spec.questions.is_empty() || exercise.is_editable(ANSWERS),
        "editable",
        "lacks answers.yaml",
    )?;
    for file in &spec.editable {
        one_of(file, "a file of starter/", exercise.starter.keys())?;
    }
    for (folder, file) in exercise.files.keys().filter_map(|path| path.rsplit_once('/')) {
        let is_named =
            |kind: &str| folder.strip_prefix(kind).is_some_and(|name| !name.contains('/'));
        let is_answer = folder == "solution" || is_named("also-right/") || is_named("wrong/");
        let folders = "is not starter, solution, also-right/NAME or wrong/NAME";
        require(is_answer || folder == "starter", folder, folders)?;
        require(
            !is_answer || exercise.is_editable(file),
            file,
            &format!("in {folder}/ is not editable"),
        )?;
    }
    Ok(())
}

fn names(spec: &Spec, boards: &[Board]) -> Valid {
    require(!spec.builds.is_empty(), "builds", "is empty")?;
    for board in &spec.boards {
        one_of(board, "a board", boards.iter().map(|board| &board.id))?;
    }
    // Otherwise a board that joins the course later would be spared those claims.
    let of_builds = spec.builds.values().flat_map(|build| build.per_board.keys());
    let checks = spec.checks.values().chain(&spec.premises);
    for board in of_builds.chain(checks.flat_map(|check| check.per_board.keys())) {
        require(!spec.boards.is_empty(), "per_board", "needs the exercise to list its `boards`")?;
        one_of(board, "one of its `boards`", &spec.boards)?;
    }
    for (index, (name, build)) in spec.builds.iter().enumerate() {
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        require(name.chars().all(is_plain), name, "may hold only letters, digits, - and _")?;
        build.like.iter().try_for_each(|like| {
            one_of(like, "an earlier build", spec.builds.keys().take(index))
        })?;
    }
    for (name, cases) in &spec.cases {
        cases.build.iter().try_for_each(|build| one_of(build, "a build", spec.builds.keys()))?;
        require(
            cases.patterns.is_empty() == (cases.count == 0),
            name,
            "needs both `patterns` and `count`",
        )?;
        require(cases.count > 0 || !cases.fixed.is_empty(), name, "has no input")?;
    }
    for (key, question) in &spec.questions {
        let has_alternatives = match &question.expect {
            Expected::Choice(choice) => !choice.right.is_empty() && !choice.wrong.is_empty(),
            Expected::Smallest(options) | Expected::Largest(options) => options.len() > 1,
            _ => true,
        };
        require(has_alternatives, key, "needs a right option and a wrong one")?;
    }
    let failing = spec.failures.values().map(|failure| &failure.check);
    failing
        .chain(&spec.ranked_if)
        .try_for_each(|check| one_of(check, "a check", spec.checks.keys()))
}

fn recipe(name: &str, recipe: &Recipe, exercise: &Exercise, boards: &[Board]) -> Valid {
    let board_files = || boards.iter().flat_map(|board| board.files.keys());
    require(!recipe.sources.is_empty(), name, "has no sources")?;
    let mut objects = Vec::new();
    for source in &recipe.sources {
        one_of(source, "a file of starter/", exercise.starter.keys())?;
        let (stem, extension) = stem_and_extension(source);
        require(SOURCES.contains(&extension), source, "is not Swift, C, assembly or Rust")?;
        if extension != "swift" {
            require(!objects.contains(&stem), source, "would overwrite another source's object")?;
            objects.push(stem);
        }
    }
    for file in [&recipe.header, &recipe.script] {
        one_of(
            file,
            "a file of starter/ or of a board",
            exercise.starter.keys().chain(board_files()),
        )?;
    }
    for file in &recipe.from_starter {
        one_of(file, "an editable file", &exercise.spec.editable)?;
    }
    for file in &recipe.without {
        one_of(file, "a board file", board_files())?;
    }
    let tools = ["swift", "c", "rust", "link"].map(str::to_owned);
    for (tool, changes) in &recipe.flags {
        one_of(tool, "a tool or a source", tools.iter().chain(&recipe.sources))?;
        require(!tool.ends_with(".swift"), tool, "is compiled with the rest of `swift`")?;
        if let Some(file) = &changes.from {
            one_of(file, "a file of starter/", exercise.starter.keys())?;
            require(!changes.allow.is_empty(), file, "needs an `allow` list")?;
        }
    }
    Ok(())
}

fn checks(spec: &Spec) -> Valid {
    let mut asked = Vec::new();
    for (index, (id, check)) in spec.checks.iter().enumerate() {
        for need in &check.needs {
            one_of(need, "an earlier check", spec.checks.keys().take(index))?;
        }
        asked.extend(claims(id, check, spec)?);
    }
    for premise in &spec.premises {
        let asks = claims("premises", premise, spec)?;
        let is_bare = premise.needs.is_empty() && premise.hints.is_empty() && asks.is_empty();
        require(is_bare, "premises", "take no `needs`, `hints` or `answers`")?;
    }
    spec.questions
        .keys()
        .try_for_each(|key| require(asked.contains(&key.as_str()), key, "is in no check"))
}

/// The questions that a check asks, if all that its claims name exists.
fn claims<'a>(id: &str, check: &'a Check, spec: &'a Spec) -> Result<Vec<&'a str>, Flaw> {
    require(check.all_claims().next().is_some(), id, "claims nothing")?;
    require(
        check.all_claims().all(|claim| can_fail(claim, spec)),
        id,
        "has a claim with nothing to test",
    )?;
    let mentions = spec.mentions(check, check.all_claims());
    for build in mentions.builds.into_iter().chain(check.build.as_deref()) {
        one_of(build, "a build", spec.builds.keys())?;
    }
    mentions.cases.iter().try_for_each(|set| one_of(set, "a set of cases", spec.cases.keys()))?;
    (mentions.questions.iter())
        .try_for_each(|key| one_of(key, "a question", spec.questions.keys()))?;
    Ok(mentions.questions)
}

fn can_fail(claim: &Claim, spec: &Spec) -> bool {
    match claim {
        Claim::Lights(lights) => {
            spec.cases.get(&lights.cases).is_none_or(|cases| cases.watch_ms.is_some())
        }
        Claim::Measure(bounds) => bounds.at_least.or(bounds.at_most).or(bounds.equals).is_some(),
        Claim::Absent(symbols) | Claim::Undefined(symbols) => !symbols.names.is_empty(),
        Claim::Blinks(blinks) => {
            blinks.rounds > 0 && !blinks.pattern_ms.is_empty() && blinks.pattern_ms.len() % 2 == 0
        }
        Claim::Answers(keys) => !keys.is_empty(),
        _ => true,
    }
}

fn goals(spec: &Spec) -> Valid {
    require(!spec.goals.is_empty(), "goals", "is empty")?;
    let mut counted = Vec::new();
    for goal in &spec.goals {
        require(!goal.checks.is_empty(), &goal.title, "has no checks")?;
        goal.checks.iter().try_for_each(|check| one_of(check, "a check", spec.checks.keys()))?;
        let checks = spec.with_needs(&goal.checks);
        let claims = || checks.iter().flat_map(|id| spec.checks[*id].all_claims());
        // An empty program meets every budget and lacks every symbol.
        let is_sound = claims().all(Claim::is_observation) || claims().any(Claim::is_behaviour);
        require(
            is_sound,
            &goal.title,
            "needs a check that runs the firmware: `prints`, `says`, `lights` or `blinks`",
        )?;
        counted.extend(checks);
    }
    spec.checks
        .keys()
        .try_for_each(|id| require(counted.contains(&id.as_str()), id, "counts towards no goal"))
}
