//! Sprouts: solving, routing, and frames with the pen down.

use crate::{Window, from_nothing, key};
use divan::Bencher;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use nochance::internal::catalog;
use nochance::internal::games::sprouts::board::drafting::routed;
use nochance::internal::games::sprouts::board::paper::Paper;
use nochance::internal::games::sprouts::board::relax::{self, Moving};
use nochance::internal::games::sprouts::board::state::State;
use nochance::internal::games::sprouts::rules::{Lands, Sprouts};
use nochance::internal::kit::Intent;
use nochance::internal::solver::questions::WinningMoves;
use nochance::internal::solver::{Budget, Meter, Rules, Solver};

fn meter() -> Meter {
    Solver::default().meter(Budget::default(), Default::default())
}

/// Every winning move to 6 spots, and one beyond.
#[divan::bench(args = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], sample_count = 5)]
fn solving(spots: usize) -> usize {
    from_nothing(&WinningMoves(catalog::read(&format!("sprouts {spots}")).expect("game text"))).len()
}

#[divan::bench(args = [1, 2, 3, 4, 5, 6], sample_count = 5)]
fn solving_misere(spots: usize) -> usize {
    from_nothing(&WinningMoves(catalog::read(&format!("misere sprouts {spots}")).expect("game text"))).len()
}

/// Each paper of a random game from 11 spots, with the position that comes next.
fn random_game(seed: u64) -> Vec<(Paper, Lands)> {
    let (mut random, mut paper, mut at, mut game) =
        (fastrand::Rng::with_seed(seed), Paper::fresh(11, false), Lands::fresh(11), Vec::new());
    while let Some(line) = random.choice(Sprouts.all_moves(&at).collect::<Vec<_>>()) {
        let next = routed::<Sprouts>(&paper, &line.to, &mut meter())
            .expect("within the budget")
            .expect("every move has a curve");
        game.push((std::mem::replace(&mut paper, next), line.to.clone()));
        (0..80).for_each(|_| relax::round(&mut paper, Moving::All));
        at = line.to;
    }
    game
}

/// With its smoothing. Each sample is another move.
#[divan::bench(sample_count = 80, sample_size = 1)]
fn routing_a_move_of_11_spots(bencher: Bencher) {
    let moves: Vec<_> = (0..3).flat_map(random_game).collect();
    let mut moves = moves.iter().cycle();
    bencher
        .with_inputs(|| moves.next().expect("a move"))
        .bench_local_values(|(paper, to)| routed::<Sprouts>(paper, to, &mut meter()));
}

/// Twenty moves into a game of 11 spots, with the button down on a live spot.
fn holding_a_spot(mode: Key) -> (Window, Pos2) {
    let game = random_game(1);
    let (paper, at) = (&game[20].0, &game[19].1);
    let mut window = Window::new("sprouts 11", Key::O);
    let drawing = State { paper: Some(paper.clone().into()) };
    window.app.act(nochance::internal::session::Action::Board(
        0,
        Intent::Edit(nochance::internal::solver::Part::new(Sprouts, at.clone()), Some(drawing.into())),
    ));
    window.frame(key(mode));
    window.settle();
    let target = window.app.board().targets.last().expect("a live spot").area.bounds().center();
    let pos = Pos2::new(target.x as f32, target.y as f32);
    window.frame(vec![Event::PointerMoved(pos)]);
    window.frame(vec![Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::NONE,
    }]);
    (window, pos)
}

/// In Play the pointer draws a long spiral, and in Edit it drags the spot along one while the curves relax.
#[divan::bench(args = [Key::P, Key::E], sample_count = 300, sample_size = 1)]
fn frame_with_the_button_down(bencher: Bencher, mode: Key) {
    let ((mut window, start), mut turn) = (holding_a_spot(mode), 0.0f32);
    bencher.bench_local(|| {
        turn += 0.06;
        window.frame(vec![Event::PointerMoved(start + vec2(turn.cos(), turn.sin()) * (10.0 + 8.0 * turn))])
    });
}
