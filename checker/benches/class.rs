//! Classes in which nobody's files, or images, are the same as anyone else's.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use bytelab::course::Exercise;
use bytelab::files::{Blob, Files, write_all};

use crate::timing::{Seconds, faster, median, run, scaling, timed};
use crate::{COURSE, bytelab, makefile, solution};

/// The Makefile's time for each student is the same, so it is run for a few and scaled up.
const MAKE_SAMPLE: usize = 5;

pub fn measure(folder: &Path) {
    let exercises =
        [COURSE.exercise("half-ram").unwrap(), COURSE.exercise("flash-and-ram").unwrap()];
    enrol(&folder.join("hundred"), &exercises, 0..100);
    let grade = || run(bytelab(folder, &["check", "hundred", "--out", "grades"])).wall;
    let cold = grade();
    let make = (0..MAKE_SAMPLE).map(|student| {
        let work = exercises.map(|exercise| (exercise, own_work(exercise, student)));
        makefile::time(&folder.join(format!("make{student}")), &work).wall.0
    });
    let make = Seconds(make.sum::<f64>() * 100.0 / MAKE_SAMPLE as f64);
    faster("Class of 100, cold", cold, "make for each student", make);

    let regrade = median(9, |round| {
        let student = folder.join(format!("hundred/student{}", 11 * round));
        write_all(&student.join(exercises[0].folder()), &own_work(exercises[0], 5000 + round))
            .unwrap();
        grade()
    });
    faster("The same class after one resubmission", regrade, "cold", cold);
    faster("The same class, nothing changed", median(9, |_| grade()), "cold", cold);

    let in_c = [exercises[1], COURSE.exercise("load-address").unwrap()];
    let [(small, _), (large, memory)] = [100, 1000].map(|students| {
        let own = folder.join(format!("class{students}"));
        enrol(&own.join("class"), &in_c, 0..students);
        time_and_memory(&own)
    });
    scaling(&format!("Class of 1,000, cold ({} MB of memory)", memory / 1024), large, 10, small);
}

fn enrol(class: &Path, exercises: &[&Exercise], students: std::ops::Range<usize>) {
    for student in students {
        for exercise in exercises {
            write_all(
                &class.join(format!("student{student}")).join(exercise.folder()),
                &own_work(exercise, student),
            )
            .unwrap();
        }
    }
}

/// The solution, with every editable file changed, and a fault handler that changes the image too.
fn own_work(exercise: &Exercise, student: usize) -> Files {
    let mut files = solution(exercise);
    let mut has_handler = false;
    for name in &exercise.spec.editable {
        let mut is_first_source = || !std::mem::replace(&mut has_handler, true);
        let own = match bytelab::files::stem_and_extension(name).1 {
            "swift" if is_first_source() => {
                format!(
                    "@_cdecl(\"fault_handler\") public func fault() {{ Serial.write(hex: \
                     {student}) }}"
                )
            }
            "c" if is_first_source() => {
                format!("void fault_handler(void) {{ for (;;) *(volatile int *)4 = {student}; }}")
            }
            "ld" => format!("student = {student};"),
            "yaml" | "flags" => format!("# {student}"),
            _ => format!("// {student}"),
        };
        files.insert(name.clone(), Blob::new(format!("{}\n{own}\n", files[name].text())));
    }
    files
}

/// Also gives the checker's own greatest memory in KiB, which `rusage` would mix up with the
/// compilers'.
fn time_and_memory(folder: &Path) -> (Seconds, u64) {
    let mut memory = 0;
    let time = timed(|| {
        let mut grader = bytelab(folder, &["check", "class"])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while grader.try_wait().unwrap().is_none() {
            let status =
                fs::read_to_string(format!("/proc/{}/status", grader.id())).unwrap_or_default();
            let peak = status.lines().find_map(|line| {
                line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok()
            });
            memory = peak.unwrap_or(memory);
            std::thread::sleep(Duration::from_millis(10));
        }
        assert!(grader.wait().unwrap().success());
    });
    (time, memory)
}
