use games::diagram_in;
use math::Player;
use present::figures::DiagramLayout;
use rules::{Action, Diagram};
use thermograph_link::Link;

pub fn diagram(position: &str) -> Diagram {
    diagram_in(position).expect("the test's position is a diagram")
}

pub fn diagram_of(link: &Link) -> Diagram {
    diagram(&link.position)
}

pub fn layout_of(diagram: &Diagram) -> DiagramLayout {
    DiagramLayout::new(diagram, &[])
}

pub fn action_named(diagram: &Diagram, player: Player, name: &str) -> Action {
    let mut actions = diagram.actions(player).into_iter();
    actions.find(|action| action.to_string() == name).expect("the test's move is legal")
}
