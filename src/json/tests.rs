use super::{Error, ErrorKind, Json, parse};

fn object(entries: &[(&str, &str)]) -> Json {
    Json::Object(entries.iter().map(|&(key, text)| (key.into(), Json::Text(text.into()))).collect())
}

#[test]
fn every_way_of_typing_an_object_gives_the_same_one() {
    let typings = [
        r#"{"name": "Assam", "time": 3}"#,
        r#"{"name": "Assam", "time": 3,}"#,
        "// ours\n{\"name\": \"Assam\", /* strong,\n */ \"time\": 3, // minutes\n}",
        "# ours\r{\"name\": \"Assam\", #strong\r\"time\": 3 # minutes\r}",
        "{“name”: “Assam”, „time“: «3»}",
        r#"{"name”: "Assam", “time": "3”}"#,
        r#"{"name": "Assam”, "time": 3}"#,
        "{'name': ‘Assam’, 'time': '3'}",
        "{name: Assam, time: 3}",
        "｛“name”：“Assam”，“time”：3｝",
        "{＂name＂：＇Assam＇、\"time\"：3，\n}",
        "{\"name\": \"Assam\"\u{60c} \"time\": 3\u{60c}}",
        "{name：Assam，time：3}",
        "{name: Assam，time: 3}",
        "{name: Assam， // strong\n time: 3}",
        "```json\n{\"name\": \"Assam\", \"time\": 3}\n```",
        "\u{200b}{\u{a0}\"name\"\u{202f}:\u{3000}\"Assam\"\u{a0}, \"time\": 3\u{a0}}",
    ];
    for typed in typings {
        assert_eq!(parse(typed), Ok(object(&[("name", "Assam"), ("time", "3")])), "{typed}");
    }
}

#[test]
fn every_way_of_typing_a_list_gives_the_same_one() {
    let list = Json::List(vec![Json::Text("a".into()), Json::Text("b".into())]);
    for typed in [r#"["a"，"b"]"#, "【“a”，“b”】", "「”a”、”b”、」", "［ 'a' ， 'b' ］", "[a，\nb]"]
    {
        assert_eq!(parse(typed), Ok(list.clone()), "{typed}");
    }
}

#[test]
fn a_value_keeps_whatever_is_inside_it() {
    let values = [
        (r#""The “Best”, Tea""#, "The “Best”, Tea"),
        (r#"“The "Best", Tea”"#, r#"The "Best", Tea"#),
        (r#"“12" Pot”"#, r#"12" Pot"#),
        ("'Joe's'", "Joe's"),
        (r#""Joe\'s""#, "Joe's"),
        (r#""http://tea /* # 1 */ ,]""#, "http://tea /* # 1 */ ,]"),
        (r#""\"\u00e9\\""#, "\"é\\"),
        ("\"Tea \\ Cake\t\"", "Tea \\ Cake\t"),
        ("#023453", "#023453"),
        ("3:30", "3:30"),
        ("1.50", "1.50"),
        ("٣:٣٠", "٣:٣٠"),
        ("2，5", "2，5"),
        ("茶、Tea：好", "茶、Tea：好"),
        (r#""他說“好”，「走」：｝""#, "他說“好”，「走」：｝"),
        ("【限定】茶：「好」，Tea、咖啡", "【限定】茶：「好」，Tea、咖啡"),
    ];
    for (typed, value) in values {
        let parsed = parse(&format!("{{“a”: {typed}, “b”: “c”}}"));
        assert_eq!(parsed, Ok(object(&[("a", value), ("b", "c")])), "{typed}");
    }
}

#[test]
fn what_would_take_a_guess_is_refused_at_its_line() {
    let mistakes = [
        r#""name": "Assam"#,
        r#""name": "Assam" "time": 3"#,
        r#""name": "Assam, "time": 3"#,
        r#""name" "Assam""#,
        r#""name": "The "Best" Tea""#,
        r#""time": 2,5, "name": "Assam""#,
        "name: Assam time: 3",
    ];
    for mistake in mistakes {
        let parsed = parse(&format!("{{ /* one\r\ntwo */ \"a\": [1,\r],\n{mistake}\n}}"));
        assert_eq!(parsed, Err(Error { kind: ErrorKind::Syntax, line: 4 }), "{mistake}");
    }
}

#[test]
fn a_text_that_is_empty_is_told_from_one_that_is_cut_or_too_deep() {
    let kind = |text: &str| parse(text).unwrap_err().kind;
    assert_eq!(kind(" // nothing yet\n"), ErrorKind::Empty);
    assert_eq!(kind(r#"{"a": 1 // }"#), ErrorKind::Syntax);
    assert_eq!(kind(&"[".repeat(200)), ErrorKind::Syntax);
}

#[test]
fn a_comment_that_is_never_closed_is_a_mistake_on_its_own_line() {
    for text in ["\n/* Spring menu\n{\"a\": 1}", "{\n\"a\": 1 /* }\n", "{}\n/* the end\n"] {
        assert_eq!(parse(text), Err(Error { kind: ErrorKind::Syntax, line: 2 }), "{text}");
    }
}
