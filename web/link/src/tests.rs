use crate::*;

fn recorded() -> impl Iterator<Item = &'static str> {
    include_str!("../../../tests/links.tsv")
        .lines()
        .skip(1)
        .filter_map(|row| row.split('\t').next())
}

#[test]
fn every_recorded_link_reads_whole_and_writes_back() {
    for fragment in recorded() {
        let (link, problems) = Link::read(fragment);
        assert_eq!(problems, [""; 0], "{fragment}");
        assert_eq!(Link::read(&link.write()), (link, problems), "{fragment}");
    }
}

#[test]
fn the_record_has_every_key() {
    for field in FIELDS {
        let key = format!("{}=", field.key);
        assert!(
            recorded().any(|link| link.split(['#', '&']).any(|part| part.starts_with(&key))),
            "{key}"
        );
    }
}

#[test]
fn written_links_survive_chat_and_markdown() {
    let link = Link::to("{1*|_↑_} + (2) & 100% ~#.");
    let fragment = link.write();
    assert!(fragment.ends_with("%2E"));
    assert!(fragment[3..].chars().all(|it| it.is_ascii_alphanumeric() || it == '%'), "{fragment}");
    assert_eq!(Link::read(&fragment), (link, Vec::new()));
}

#[test]
fn a_damaged_link_keeps_what_can_be_read() {
    for (fragment, position, complaint) in [
        ("#g={4|0}&t=hot", "{4|0}", "The tax, “hot”,"),
        ("#g={4|0}&t=-3", "{4|0}", "below 0"),
        ("#view=wall&amp;g={4|0}", "{4|0}", "The view"),
        ("#g=%7B4%7C0%7", "{4|0%7", "cut short"),
        ("#g=1%E2%86", "1\u{fffd}", "cut short"),
        ("#g=1&g=2", "1", "twice"),
        ("#g=1&colour=red", "1", "colour=red"),
        ("#g=1&pin=1&pin=2&pin=3&pin=4", "1", "pinned position, “4”"),
        ("#t=1", FIRST_POSITION, "no position"),
    ] {
        let (link, problems) = Link::read(fragment);
        assert_eq!(link.position, position);
        assert!(problems.len() == 1 && problems[0].contains(complaint), "{fragment}: {problems:?}");
    }
}
