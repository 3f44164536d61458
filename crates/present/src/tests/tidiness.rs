//! Labels stay in the frame and off each other, whatever the position, size and tax.

use super::support::{SIZES, WORDING, assert_labels_fit, assert_tidy, pin, positions};
use super::support::{rights_sente, tree_of, walls_of};
use crate::Stage;
use crate::figures::{self, WallsOptions};
use fastrand::Rng;
use math::{Number, Player};

#[test]
fn no_label_leaves_the_frame_or_covers_another() {
    let mut rng = Rng::with_seed(2);
    for position in positions() {
        let walls = walls_of(&position);
        for size in SIZES {
            let mut options = WallsOptions::new(size);
            options.construction = rng.bool();
            options.is_live = rng.bool();
            options.both_komasters = rng.bool();
            if rng.bool() {
                options.pins.push(pin());
            }
            let axis = figures::walls_axis(&walls, &options, WORDING);
            for share in [0.0, rng.f64(), rng.f64(), 1.0] {
                options.tax = Some(axis.snap(share, &[]));
                let scene = figures::walls(&walls, &options, WORDING);
                assert_tidy(&scene, &position);
                let bold_count = scene.labels().filter(|label| label.font.is_bold).count();
                assert!(bold_count >= 3, "{position}: a reading is missing");
            }
            for stage in Stage::all(&walls) {
                options.stage = Some(stage);
                assert_tidy(&figures::walls(&walls, &options, WORDING), &position);
            }
        }
    }
}

#[test]
fn trees_and_sente_figures_are_tidy_at_every_tax() {
    for position in positions() {
        let tree = tree_of(&position);
        let sente = rights_sente(&position);
        for (size, tax) in SIZES.into_iter().zip([Number::ZERO, Number::ONE.half(), 3.into()]) {
            for starter in Player::BOTH {
                let scene = figures::tree(&tree, size, starter, WORDING);
                assert_labels_fit(&scene.printed_at(Some(&tax)), &position);
            }
            for follow_up in &sente.follow_ups {
                let top = figures::sente_top(&sente, follow_up);
                let scene = figures::sente(&sente, follow_up, size, &top, WORDING);
                assert_tidy(&scene.printed_at(Some(&tax)), &position);
            }
        }
    }
}

#[test]
fn the_results_of_answering_are_tidy_too() {
    for position in positions() {
        let sente = rights_sente(&position);
        for (follow_up, size) in sente.follow_ups.iter().zip(SIZES) {
            let Some(answered) = &follow_up.answered else { continue };
            let top = figures::sente_top(&sente, follow_up);
            let scene = figures::sente_results(answered, size, &top, &top.half(), WORDING);
            assert_tidy(&scene, &position);
        }
    }
}
