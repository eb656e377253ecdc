// The last two come with Typst, and add Hebrew, Arabic and symbols.
#let reading = ("Source Sans Pro", "Libertinus Serif", "DejaVu Sans Mono")

// Fredoka One has Western letters only. A text that needs others is set whole in the reading face.
#let beyond-fredoka = regex("[^ -~\u{a0}-\u{ff}\u{202f}œŒŸšŠžŽ‘’“”…–—€]")
#let face-for(string) = if string.contains(beyond-fredoka) {
  (font: reading, weight: "bold")
} else {
  (font: ("Fredoka One", ..reading), weight: "regular")
}
