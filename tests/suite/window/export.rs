//! The export dialog.

use super::Window;
use crate::export::Folder;
use egui::OutputCommand;

impl Window {
    fn export(&mut self, choices: &[&str], name: &str) -> String {
        let folder = Folder::new();
        self.click("Export");
        choices.iter().for_each(|choice| self.click_in_dialog(choice));
        self.type_in("File", folder.path(name).to_str().unwrap());
        assert!(self.shows("Saved"), "{:?}", self.painted());
        String::from_utf8_lossy(&std::fs::read(folder.path(name)).unwrap()).into()
    }

    fn in_dialog(&self, name: &str) -> egui::Pos2 {
        egui_kittest::kittest::Queryable::get_all_by_label(&self.0, name).last().unwrap().rect().center()
    }

    fn click_in_dialog(&mut self, name: &str) {
        self.click_at(self.in_dialog(name));
    }

    fn copied_by(&mut self, button: &str) -> OutputCommand {
        self.click("Export");
        let at = self.in_dialog(button);
        self.point_at(at);
        self.button(at, true);
        self.button(at, false);
        loop {
            if let Some(command) = self.0.output().platform_output.commands.first().cloned() {
                self.settle();
                return command;
            }
            self.0.step();
        }
    }
}

#[test]
fn the_figure_on_show_is_exported_as_shown_or_blank() {
    let mut window = Window::on("chomp 3x4");
    window.click("Bite row 2, column 3");
    let [shown, blank] = [&[][..], &["Blank"]].map(|choices| window.export(choices, "bar.svg"));
    assert!([&shown, &blank].iter().all(|svg| svg.contains("<title>chomp 4,2,2</title>")));
    assert!(shown.contains("#f6b8a0") && !blank.contains("#f6b8a0"));
}

#[test]
fn worksheets_and_tables_are_made_from_the_game_on_show() {
    let mut window = Window::on("wythoff 7,10");
    let sheet = window.export(&["Worksheet", "Answer key", "Letter"], "sheet.tex");
    assert!(["Answer key", "letterpaper", "take 3 of each"].iter().all(|words| sheet.contains(words)));
    assert!(window.export(&["Table", "Green pairs"], "pairs.csv").starts_with("d,k,p\n0,0,0\n1,1,2\n"));
}

#[test]
fn a_lesson_is_exported_as_a_slide_or_a_deck() {
    let mut window = Window::on("");
    window.click_all(["Lessons", "Red-blue numbers"]);
    assert!(window.export(&[], "slide.svg").contains("viewBox=\"0 0 609.78 343\""));
    assert!(window.export(&["Deck", "4:3"], "deck.tex").contains("[aspectratio=43]{beamer}"));
}

#[test]
fn a_figure_is_copied_as_a_picture_or_as_tikz() {
    let mut window = Window::on("nim 1,2");
    assert!(matches!(window.copied_by("Copy as a picture"), OutputCommand::CopyImage(image) if image.width() > 1000));
    assert!(
        matches!(window.copied_by("Copy as TikZ"), OutputCommand::CopyText(text) if text.contains("tikzpicture") && !text.contains("documentclass"))
    );
}

#[test]
fn a_range_of_cells_is_exported_without_enter() {
    let (mut window, folder) = (Window::on("wythoff 7,10"), Folder::new());
    window.click_all(["Export", "Cells"]);
    window.0.event(egui::Event::Text("0..399".into()));
    window.settle();
    window.type_in("File", folder.path("wide.svg").to_str().unwrap());
    assert!(std::fs::read_to_string(folder.path("wide.svg")).unwrap().contains(">350<"));
}
