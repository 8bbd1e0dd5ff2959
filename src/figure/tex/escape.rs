//! Escapes any text for LaTeX, so that it needs no package and works in any font encoding.

use std::collections::BTreeSet;
use unicode_normalization::UnicodeNormalization;

const GREEK: &str = "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi - pi rho varsigma sigma tau upsilon varphi chi psi omega";
const GREEK_CAPITALS: &str = "A B Gamma Delta E Z H Theta I K Lambda M N Xi O Pi P - Sigma T Upsilon Phi X Psi Omega";

fn greek(letter: char) -> Option<String> {
    let (names, first) = if letter >= 'α' { (GREEK, 'α') } else { (GREEK_CAPITALS, 'Α') };
    Some(match names.split(' ').nth((letter as usize).checked_sub(first as usize)?)? {
        "-" => "o".into(),
        latin if latin.len() == 1 => latin.into(),
        name => format!("$\\{name}$"),
    })
}

fn symbol(letter: char) -> Option<&'static str> {
    Some(match letter {
        '%' => r"\%",
        '&' => r"\&",
        '#' => r"\#",
        '$' => r"{\char36}",
        // The text fonts lack these, and the typewriter has them where ASCII does.
        '_' => r"\texttt{\char95}",
        '\\' => r"\texttt{\char92}",
        '{' => r"\texttt{\char123}",
        '}' => r"\texttt{\char125}",
        '"' => r"\texttt{\char34}",
        '^' => r"\texttt{\char94}",
        '~' => r"\texttt{\char126}",
        '<' => r"\texttt{\char60}",
        '>' => r"\texttt{\char62}",
        '|' => r"\texttt{\char124}",
        '\u{a0}' => "~",
        '‐' | '‑' => "-",
        '–' => r"\textendash{}",
        '—' => r"\textemdash{}",
        '‘' => "{`}",
        '’' => "{'}",
        '“' => r"\textquotedblleft{}",
        '”' => r"\textquotedblright{}",
        '„' => "{,,}",
        '¡' => r"\textexclamdown{}",
        '¿' => r"\textquestiondown{}",
        '…' => r"\dots{}",
        'ß' => r"\ss{}",
        'æ' => r"\ae{}",
        'Æ' => r"\AE{}",
        'œ' => r"\oe{}",
        'Œ' => r"\OE{}",
        'ø' => r"\o{}",
        'Ø' => r"\O{}",
        'ł' => r"\l{}",
        'Ł' => r"\L{}",
        'ı' => r"\i{}",
        _ => return None,
    })
}

fn mathematics(letter: char) -> Option<&'static str> {
    const SIGNS: &str = r"−- ×\times ÷\div ·\cdot ±\pm °^\circ ¹^1 ²^2 ³^3 ½\frac12 ¼\frac14 ¾\frac34 ≤\le ≥\ge ≠\ne ≈\approx ≡\equiv ∞\infty √\surd ✓\surd ⊕\oplus ⊗\otimes ∗\ast ⌊\lfloor ⌋\rfloor ⌈\lceil ⌉\rceil ←\leftarrow →\rightarrow ↔\leftrightarrow ↑\uparrow ↓\downarrow ⇑\Uparrow ⇓\Downarrow ⇒\Rightarrow ⇔\Leftrightarrow ⋮\vdots ‖\| ∥\| ∅\emptyset ∈\in ⊂\subset ⊆\subseteq ∪\cup ∩\cap ∑\Sigma •\bullet ϕ\phi ′' ₀_0 ₁_1 ₂_2 ₃_3 ∣\mid ∉\notin ∋\ni ⊃\supset ⊇\supseteq ∖\setminus ∧\wedge ∨\vee ¬\neg ∀\forall ∃\exists ↦\mapsto ⇐\Leftarrow ⟹\Longrightarrow ⟸\Longleftarrow ⟺\Longleftrightarrow ⟶\longrightarrow ⟨\langle ⟩\rangle ∓\mp ⊖\ominus ⊙\odot ∘\circ ⋅\cdot ⋆\star ⋯\cdots ≅\cong ∼\sim ≃\simeq ≪\ll ≫\gg ≺\prec ≻\succ ⪯\preceq ⪰\succeq ⊲\triangleleft ⊳\triangleright ◃\triangleleft ▹\triangleright ⊥\bot ⊤\top ∏\prod ∫\int ⨁\bigoplus ⋃\bigcup ⋂\bigcap ℓ\ell ℵ\aleph ∂\partial ϵ\epsilon ϑ\vartheta ⩽\le ⩾\ge ∤\not| ≢\not\equiv ≰\not\le ≱\not\ge ≮\not< ≯\not> □\mbox{\framebox(6,6){}} ◻\mbox{\framebox(6,6){}} △\triangle †\dagger ‡\ddagger ⋄\diamond ∠\angle ∇\nabla";
    SIGNS.split(' ').find_map(|entry| entry.strip_prefix(letter))
}

/// A sign other than a Latin letter or a digit, as a formula writes it.
pub fn in_a_formula(sign: char) -> Option<String> {
    let command = match sign {
        '+' | '=' | '<' | '>' | '(' | ')' | '[' | ']' | '|' | '/' | ',' | '.' | ';' | ':' | '!' | '?' => {
            return Some(sign.into());
        }
        '−' => return Some("-".into()),
        '{' | '}' | '%' | '#' | '&' => return Some(format!("\\{sign}")),
        '∑' => r"\sum".into(),
        '…' => r"\ldots".into(),
        '∥' => r"\parallel".into(),
        _ => match mathematics(sign) {
            Some(command) if command.starts_with('\\') => command.into(),
            Some(script) => format!("{{{script}}}"),
            None => greek(sign)?.replace('$', ""),
        },
    };
    Some(command + " ")
}

fn accent(mark: char) -> Option<char> {
    const MARKS: &str =
        "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30a}\u{30b}\u{30c}\u{323}\u{326}\u{327}\u{328}";
    MARKS.chars().zip("`'^~=u.\"rHvdcck".chars()).find_map(|(known, command)| (known == mark).then_some(command))
}

fn accented(letter: char) -> Option<String> {
    let mut parts = std::iter::once(letter).nfd();
    let base = parts.next().filter(char::is_ascii_alphabetic)?;
    let commands: Vec<char> = parts.map(accent).collect::<Option<_>>()?;
    // TeX stacks nothing above a letter, and what goes below must be put on last.
    let (above, below): (Vec<char>, Vec<char>) = commands.iter().partition(|command| !"dck".contains(**command));
    let set = above.iter().chain(&below).fold(base.to_string(), |inner, command| format!("\\{command}{{{inner}}}"));
    (above.len() < 2).then(|| if below.contains(&'k') { in_t1(&set) } else { set })
}

/// Switches to the T1 encoding, for letters that only TeX's European fonts have.
fn in_t1(command: &str) -> String {
    format!(r"{{\fontencoding{{T1}}\selectfont{command}}}")
}

fn european(letter: char) -> Option<String> {
    const SIGNS: &str = r"«\guillemotleft »\guillemotright ð\dh Ð\DH þ\th Þ\TH đ\dj Đ\DJ";
    SIGNS.split(' ').find_map(|entry| entry.strip_prefix(letter)).map(in_t1)
}

/// A character that cannot be set becomes a question mark, and is added to `unset`.
pub fn escape(text: &str, unset: &mut BTreeSet<char>) -> String {
    let mut escaped = String::new();
    let mut before = None;
    for letter in text.nfc() {
        // Keeps pairs from joining into one sign, and a first [ or * from being read as part of the command before.
        if matches!(
            (before, letter),
            (Some('-'), '-') | (Some('`' | '!' | '?'), '`') | (Some('\''), '\'') | (Some(','), ',') | (None, '[' | '*')
        ) {
            escaped += "{}";
        }
        before = Some(letter);
        match letter {
            _ if let Some(command) = symbol(letter) => escaped += command,
            ' '..='~' => escaped.push(letter),
            _ if letter.is_control() || letter.is_whitespace() => escaped.push(' '),
            _ if let Some(sign) = mathematics(letter) => escaped += &format!("${{{sign}}}$"),
            _ if let Some(command) = greek(letter).or_else(|| european(letter)).or_else(|| accented(letter)) => {
                escaped += &command
            }
            _ => {
                unset.insert(letter);
                escaped.push('?');
            }
        }
    }
    escaped
}
