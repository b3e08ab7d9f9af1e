//! The choice of game, opponent and level, on the band or in a phone's sheet.

use egui::{Color32, Vec2, accesskit::Role, vec2};

use super::{
    controls::{Button, Form, icon, radio_button, radio_group},
    offers, title,
};
use crate::{
    game::{Level, Opponent, Round, Rules, Seat, Setup},
    table::{Action, Offer, Pairing, Setting, Standing},
    ui::Text,
    view::{
        id::{Command, Dialog, Element, Id, Node},
        paint::{Colours, Icon, bold, emblem, regular},
        scene::Scene,
        sizes::{BUTTON, FOOT_ROW, GAP, ICON, LARGE_BUTTON, MARGIN, ROUNDING, SMALL, TOUCH},
    },
};

/// The side of a game's picture, beside its name and above it.
const EMBLEM: f32 = 32.0;
const LARGE_EMBLEM: f32 = 48.0;
/// The least room for the levels and Swap sides in one row.
const LEVELS_WIDTH: f32 = 336.0;

/// Down a wide tablet's band, each of this size.
pub fn down(scene: &Scene, each: Vec2, gap: f32) -> Node {
    let row = |button: Button| {
        let forms = [Form::Leading, Form::Words];
        scene.first_to_fit(each, &forms, |form| button.clone().form(form).node()).min_height(each.y)
    };
    let rules = Node::column(rules(scene, EMBLEM).map(row)).gap(gap);
    let opponents = Node::column(opponents(scene).map(row)).gap(gap);
    let level = scene.first_to_fit(vec2(each.x, 2.0 * TOUCH), &[Form::Words, Form::Icon], |form| {
        Node::column(levels(scene, form).map(Node::flex_wrap))
    });
    Node::column([rules.is(radio_group(scene, Id::RuleSets, "rules"))])
        .with(puzzle(scene).map(row))
        .with([
            Node::row(solves(scene)).height(2.0 * gap - GAP),
            opponents.is(opponent_group(scene)),
        ])
        .with(chosen(scene).filter(|it| it.has_computer()).map(|_| level))
        .with(with_opponent(scene).map(row))
        .gap(gap)
}

/// Two rows of this width: the games, and then the opponents.
pub fn across(scene: &Scene, width: f32) -> Node {
    let quarter = ((width - 3.0 * GAP) / 4.0).floor();
    let games = scene.first_to_fit(vec2(width, FOOT_ROW), &[Form::Beside, Form::Words], |form| {
        let node = |button: Button| button.form(form).node().flex_1();
        let rules = Node::row(rules(scene, EMBLEM).map(node)).gap(GAP).flex_1();
        let rules = rules.is(radio_group(scene, Id::RuleSets, "rules"));
        let puzzle = puzzle(scene).map(|it| it.form(form).node().width(quarter).no_shrink());
        Node::row([rules]).with(puzzle).with(solves(scene)).gap(GAP)
    });
    let rows = |opponents| Node::column([games, opponents].map(|it| it.height(FOOT_ROW))).gap(GAP);
    if chosen(scene).is_none() {
        return rows(opponent_row(scene, vec2(width, FOOT_ROW)));
    }
    // These two keep their places whichever is chosen.
    let pair = vec2((2.0 * quarter + GAP).min(width - LEVELS_WIDTH), FOOT_ROW);
    let rest = vec2(width - pair.x - GAP, FOOT_ROW);
    let forms = [[Form::Words, Form::Beside], [Form::Words, Form::Icon], [Form::Icon, Form::Icon]];
    let rest = scene.first_to_fit(rest, &forms, |[level, other]| {
        match levels(scene, level) {
            Some(levels) => Node::row([levels.grow()])
                .with(with_opponent(scene).map(|it| it.form(other).node())),
            None => Node::row(with_opponent(scene).map(|it| it.node().grow())),
        }
        .gap(GAP)
    });
    let opponents = Node::row([opponent_row(scene, pair).width(pair.x).no_shrink(), rest.flex_1()]);
    rows(opponents.gap(GAP))
}

/// One below another in this width. The height is the same whatever is chosen.
pub fn stacked(scene: &Scene, width: f32) -> Node {
    let rules =
        scene.first_to_fit(vec2(width, LARGE_BUTTON), &[Form::Above, Form::Words], |form| {
            Node::row(rules(scene, LARGE_EMBLEM).map(|it| it.form(form).node().flex_1()))
                .flex_wrap()
                .gap(GAP)
        });
    let rules = rules.min_height(LARGE_BUTTON).is(radio_group(scene, Id::RuleSets, "rules"));
    let forms = [Form::Above, Form::Icon];
    let rest = scene.first_to_fit(vec2(width, 2.0 * BUTTON + GAP), &forms, |form| {
        let other = with_opponent(scene).map(|it| it.node());
        let rows = levels(scene, form).map(Node::flex_wrap).into_iter().chain(other);
        Node::column(rows.map(|row| row.min_height(BUTTON))).gap(GAP)
    });
    Node::column([rules])
        .with(puzzle(scene).map(|it| it.node().min_height(BUTTON)))
        .with([
            Node::row(solves(scene)),
            opponent_row(scene, vec2(width, BUTTON)).min_height(BUTTON),
        ])
        .with([rest.min_height(2.0 * BUTTON + GAP)])
        .gap(GAP)
}

/// How much the button that opens a phone's sheet says.
#[derive(Clone, Copy, PartialEq)]
pub enum Summary {
    WithShop,
    Choice,
    Picture,
}

/// The button that opens a phone's sheet, and shows what is chosen.
pub fn opener(scene: &Scene, summary: Summary) -> Node {
    let (words, colours, round) = (scene.words, scene.palette.band, scene.table.round());
    let choice = match chosen(scene) {
        Some(_) => words.pairing(Pairing::of(round)),
        None => words.get("daily-puzzle"),
    };
    let dialog = Dialog::Choices;
    let element = Element::new(Id::Opener(dialog), Role::Button).named(&words.get("to-choices"));
    let element = element.described(&choice).does(Command::Open(dialog));
    let choice = Text::new(choice, bold(SMALL), colours.text);
    let shop = Text::new(words.isolated(scene.title), regular(SMALL), colours.text_subdued);
    let opens = |what: Node| {
        Node::row([what, icon(Icon::Down, SMALL, colours.text)]).align_center().gap(GAP)
    };
    let content = match summary {
        Summary::WithShop => Node::column([Node::text(shop), opens(Node::text(choice))]),
        Summary::Choice => Node::column([opens(Node::text(choice))]),
        Summary::Picture => Node::column([emblem(round.rules(), EMBLEM)]),
    };
    let content = content.justify_center().padding(GAP, 0.0).min_height(TOUCH).is(element);
    let content = content.painted(move |pen, at| pen.fill(at.rect, ROUNDING, colours.fill_for(at)));
    Node::row([title::of_size(scene, None), content])
}

fn rules<'a>(scene: &'a Scene<'a>, side: f32) -> impl Iterator<Item = Button<'a>> {
    Rules::ALL.iter().map(move |&rules| {
        let [name, about] = scene.words.rules(rules);
        let element = radio_button(Id::Rules(rules), &name, Action::SetRules(rules));
        let is_chosen = chosen(scene).is_some_and(|setup| setup.rules == rules);
        let button = option(scene, element.described(&about).checked(is_chosen));
        button.picture(move |_| emblem(rules, side))
    })
}

/// The way into the daily puzzle. It is the way out while the buttons have no place for that.
fn puzzle<'a>(scene: &'a Scene<'a>) -> Option<Button<'a>> {
    let (is_inside, leave) = (chosen(scene).is_none(), (Offer::LeavePuzzle, Standing::Usual));
    if is_inside && !scene.message.offers.contains(&leave) {
        return Some(
            offers::button(scene, leave, Seat::Near, Form::Beside).raised(scene.palette.chosen),
        );
    }
    let element =
        Element::new(Id::DailyPuzzle, Role::Button).named(&scene.words.get("daily-puzzle"));
    let element =
        Element { current: is_inside, ..element.does(Command::Confirm(Action::DailyPuzzle)) };
    let (count, gold) = (scene.table.solved_today(), scene.palette.gold);
    let button = option(scene, element).picture(move |it| star(count, it, gold));
    scene.table.allows(Action::DailyPuzzle).then_some(button)
}

/// The puzzle's star, or a medal with the number of guests who have solved it today.
fn star(solves: u32, colours: Colours, gold: Colours) -> Node {
    if solves == 0 {
        return aligned_icon(Icon::Star, colours);
    }
    let count = Node::text(Text::new(solves.to_string(), bold(SMALL), gold.text).centred());
    count
        .min_width(EMBLEM)
        .height(EMBLEM)
        .painted(move |pen, at| pen.fill(at.rect, EMBLEM / 2.0, gold.fill))
}

/// During a puzzle, a note says this.
fn solves(scene: &Scene) -> Option<Node> {
    let count = chosen(scene).map(|_| scene.table.solved_today()).filter(|&count| count > 0)?;
    let label = Element::new(Id::Solves, Role::Label).named(&scene.words.solves(count));
    Some(Node::screen_reader_only(label))
}

fn opponents<'a>(scene: &'a Scene<'a>) -> impl Iterator<Item = Button<'a>> {
    let computer = Opponent::Computer(scene.table.games().level());
    let options = [
        (Id::TwoPlayers, "two-players", Icon::People, Opponent::Friend),
        (Id::VsComputer, "vs-computer", Icon::Robot, computer),
    ];
    options.into_iter().map(move |(id, message, picture, opponent)| {
        let element = radio_button(id, &scene.words.get(message), Action::SetOpponent(opponent));
        let is_chosen = chosen(scene).is_some_and(|setup| setup.opponent == opponent);
        option(scene, element.checked(is_chosen)).picture(move |it| aligned_icon(picture, it))
    })
}

fn opponent_row(scene: &Scene, room: Vec2) -> Node {
    let row = scene.first_to_fit(room, &[Form::Beside, Form::Words], |form| {
        Node::row(opponents(scene).map(|it| it.form(form).node().flex_1())).gap(GAP)
    });
    row.is(opponent_group(scene))
}

fn opponent_group(scene: &Scene) -> Element {
    radio_group(scene, Id::Opponents, "opponent")
}

/// The choice of level, which is absent against a friend. The chosen one always has its name.
fn levels(scene: &Scene, form: Form) -> Option<Node> {
    let Setup { rules, opponent, .. } = chosen(scene)?;
    let (chosen, band) = (opponent.level()?, scene.palette.band);
    let options = Level::ALL.iter().zip(1..).map(|(&level, leaves)| {
        let action = Action::SetOpponent(Opponent::Computer(level));
        let element = radio_button(Id::Level(level), &scene.words.level(level, rules), action);
        let button = Button::of(scene, element.checked(level == chosen))
            .option(Colours { border: Color32::TRANSPARENT, ..band }, scene.palette.chosen)
            .picture(move |colours| icon(Icon::Leaves(leaves), MARGIN + 1.0, colours.text));
        let form = if form == Form::Icon && level == chosen { Form::Words } else { form };
        button.form(form).node().flex_1()
    });
    // One outline goes round all five, so that they read as one control.
    let row = Node::row(options).is(radio_group(scene, Id::Levels, "level"));
    Some(row.painted(move |pen, at| pen.outline(at.rect, ROUNDING, 1.0, band.border)))
}

/// What goes with the chosen opponent: Face to face with a friend, or Swap sides with the computer.
fn with_opponent<'a>(scene: &'a Scene<'a>) -> Option<Button<'a>> {
    let (table, words) = (scene.table, scene.words);
    let (element, picture) = if !chosen(scene)?.has_computer() {
        let is_on = table.is_face_to_face();
        let element = Element::new(Id::FaceToFace, Role::CheckBox).checked(is_on);
        let element =
            element.named(&words.get("face-to-face")).described(&words.help("face-to-face"));
        (element.does(Action::Set(Setting::FaceToFace(!is_on))), Icon::Opposite)
    } else if table.games().can_swap_sides() {
        let element = Element::new(Id::SwapSides, Role::Button).named(&words.get("swap-sides"));
        (element.does(Action::SwapSides), Icon::Swap)
    } else {
        return None;
    };
    let button = option(scene, Element { counts_once: true, ..element });
    Some(button.picture(move |colours| aligned_icon(picture, colours)))
}

fn option<'a>(scene: &'a Scene<'a>, element: Element) -> Button<'a> {
    Button::of(scene, element).option(scene.palette.band, scene.palette.chosen)
}

/// As wide as a game's picture, so that the names line up.
pub fn aligned_icon(picture: Icon, colours: Colours) -> Node {
    icon(picture, ICON, colours.text).width(EMBLEM)
}

/// During a puzzle nothing is chosen, and choosing anything leaves it.
fn chosen(scene: &Scene) -> Option<Setup> {
    scene.table.games().round_unless_puzzle().map(Round::setup)
}
