use super::Prose;
use crate::figure::tex::Tex;
use crate::figure::{Figure, Point, TextStyle, Theme};

fn tex(text: &str) -> String {
    Tex::new(Theme::Light).prose(&Prose::read(text))
}

fn drawn(text: &str, width: f64) -> Figure {
    let mut figure = Figure::default();
    figure.prose(Point::ZERO, width, &Prose::read(text), TextStyle::body());
    figure
}

#[test]
fn formulas_are_read_and_all_else_stays_text() {
    for (text, shown) in [
        (r"$g(G) \oplus g(H)$", "g(G) ⊕ g(H)"),
        (r"$\lfloor k\varphi^2 \rfloor$", "⌊kφ^2⌋"),
        (r"so $\{0 \mid *\}$.", "so {0 ∣ ∗}."),
        (r"$\frac{1+\sqrt5}{2} - 1$", "(1 + √5)/2 − 1"),
        (r"$\mex S = -1$", "mex S = −1"),
        ("**Theorem.** $n$ is 2**3**2", "Theorem. n is 2**3**2"),
        ("- one\n2. two", "• one\n2. two"),
        (r"\$x\$", "$x$"),
    ] {
        assert_eq!((Prose::read(text).to_string(), Prose::read(text).mistakes()), (shown.into(), &[][..]));
    }
    for text in ["$5 or $6", "$ x$ and $x $", "$x$5", "US$", "$$", "* + * = 0"] {
        assert_eq!(Prose::read(text), Prose::plain(text));
    }
}

#[test]
fn tex_is_written_from_the_tree_and_an_unknown_command_is_named_and_never_run() {
    assert_eq!(tex(r"$\frac 1 2 \le x_i^2$"), r"$\frac{1}{2}\le {x}_{i}^{2}$");
    for text in [r"$\input{secret}$", r"$x \write18{ls}$", r"$\text{\input{secret}}$", r"$\operatorname{\input}$"] {
        assert!(!tex(text).contains(r"\input") && !tex(text).contains(r"\write"), "{}", tex(text));
    }
    let prose = Prose::read(r"See $\input{secret}$ and $x$.");
    assert_eq!(prose.to_string(), r"See $\input{secret}$ and x.");
    assert_eq!(prose.mistakes(), [r"`$\input{secret}$` is shown as text: `\input` is not a known command"]);
    for text in [r"$\def\a{\a\a}\a$", r"$50% x$", r"$\begin{matrix}1\end{matrix}$", r"$\frac{1$"] {
        assert_eq!(Prose::read(text).mistakes().len(), 1, "{text}");
    }
}

#[test]
fn a_long_formula_breaks_after_an_operator_and_a_fraction_stacks() {
    let long = drawn(r"$a + b + c + d + e + f + g + h + i + j + k = \sum_{i=1}^n i$", 120.0);
    assert!(long.items.len() > 1 && long.bounds().unwrap().x1 <= 120.0);
    let fraction = drawn(r"$\frac{1}{2}$", 100.0).bounds().unwrap();
    assert!(fraction.height() > 1.5 * 13.0 && fraction.width() < 13.0);
}

#[test]
fn no_jumble_of_tex_panics() {
    let pieces: Vec<&str> = r"$ $ $ { } { } ^ _ ** \ x 12 é φ ' & # ~ [ ] . , \\ \frac \sqrt \left \right ( | \text \sum \not \def \a \let \char \kern \mathbb \limits \begin{cases} \end{cases} \binom \overline \color \big"
        .split(' ')
        .chain([" "])
        .collect();
    let mut random = fastrand::Rng::with_seed(1);
    let set = (0..20_000).filter(|_| {
        let text = format!(
            "${}$",
            (0..random.usize(1..9)).filter_map(|_| random.choice(&pieces).copied()).collect::<String>()
        );
        tex(&text);
        drawn(&text, 80.0).texts().len() > 1
    });
    assert!(set.count() > 500);
}
