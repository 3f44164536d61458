//! The fields that `analyze` adds on request.

use serde_json::{Value, json};

fn analyze(position: &str, flags: &str) -> Value {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_thermograph"))
        .args(["analyze", position, "--json"])
        .args(flags.split(' '))
        .output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap()
}

#[test]
fn bends_have_their_causes_and_options_their_contributions() {
    let report = analyze("{7,{14|6},3|{0|-4}}", "--construction --tax 3/2");
    let causes = |side: &str| {
        let bends = report["bends"][side].as_array().unwrap();
        bends.iter().map(|bend| format!("{} {}", bend["tax"], bend["cause"])).collect::<Vec<_>>()
    };
    assert_eq!(causes("left"), [r#""1" "handover""#, r#""4" "inherited""#]);
    assert_eq!(causes("right"), [r#""2" "inherited""#]);
    let [seven, fight, three] = &report["options"]["left"].as_array().unwrap()[..] else {
        panic!("{report}")
    };
    assert_eq!(seven["best"], json!([{ "from": "0", "to": "1" }]));
    assert_eq!(fight["to"], "{14|6}");
    assert_eq!(
        fight["contribution"],
        json!({ "corners": [{ "tax": "0", "value": "6" }, { "tax": "4", "value": "6" }], "slope": "-1" })
    );
    assert_eq!(
        [&three["fate"], &three["by"], &seven["fate"]],
        [&json!("dominated"), &json!(0), &Value::Null]
    );
    assert_eq!(report["bestMoves"]["left"]["options"], json!([1]));
}

#[test]
fn the_mast_the_verdict_and_the_walls_below_zero() {
    let report = analyze("{5|{4|0}}", "--construction --details --tax 2");
    assert_eq!(report["colours"], json!({ "left": null, "right": "2" }));
    assert_eq!(
        [&report["verdict"], &report["cooled"]],
        [&json!({ "sente": "right" }), &json!("4")]
    );
    assert_eq!(analyze("3/4", "--below-zero")["belowZero"]["temperature"], "-1/4");
    assert_eq!(analyze("{1|1/3}", "--below-zero").get("belowZero"), None);
    assert_eq!(analyze("{1|0}", "--canonical").get("options"), None);
}
