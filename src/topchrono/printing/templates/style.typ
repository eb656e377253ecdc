// The palette, the art and the fitting of text, shared by the cards and the rules.
#import "fonts.typ": face-for, reading

#let data = json(bytes(sys.inputs.data))
#let labels = data.labels
#let thrifty = data.thrifty

#let ink = rgb("#2b1740")
#let cream = rgb("#fff6e5")
#let sun = rgb("#ffc531")
#let tomato = rgb("#f0503c")
#let purple = rgb("#7a3fd1")
#let green = rgb("#1f9d55")
#let blue = rgb("#1f6fe0")
#let faint = rgb("#9a90a6")

// To save ink, an area stays white, and what stood white on it takes a colour.
#let area(colour) = if thrifty { none } else { colour }
#let reversed(colour) = if thrifty { colour } else { white }

#let drawings = data.art.pairs().map(((name, svg)) => (name, bytes(svg))).to-dict()
#let art(name, size) = image(drawings.at(name), format: "svg", width: size, height: size)

#let display(string, ..style) = text(..face-for(string), ..style, string)
#let caption(string, ..style) = text(size: 6.5pt, weight: "bold", tracking: 0.08em, ..style, upper(string))

#let diamond(size, fill) = polygon(fill: fill, (size / 2, 0pt), (size, size / 2), (size / 2, size), (0pt, size / 2))
#let triangle(size, fill) = polygon(fill: fill, (size / 2, 0pt), (size, size * 0.9), (0pt, size * 0.9))
#let disc(size, fill) = circle(fill: fill, radius: size * 0.45)

#let endless = regex("\S{27,}")
#let pieces(run) = run.clusters().chunks(9).map(array.join)

// The string, centred in the box at the largest size that fits. Only an endless word is ever cut.
#let fitted(string, width, height, size, style: auto, align-to: center) = context {
  let style = if style == auto { face-for(string) } else { style }
  let runs = string.split(regex("[ -]")).map(run => if run.contains(endless) { pieces(run) } else { run })
  let widest = calc.max(..runs.flatten().map(run => measure(text(..style, size: size, run + "-")).width), 1pt)
  let full-size = size
  let size = size * calc.min(1, width / widest)
  let set-at(size) = {
    set par(leading: 0.42em)
    show endless: run => pieces(run.text).map(box).join()
    text(..style, size: size, string)
  }
  while size > 4pt and measure(set-at(size), width: width).height > height { size *= 0.93 }
  // Centred lines look best of a like length: narrow the text for as long as it gains no line.
  let (narrow, tall) = (width, measure(set-at(size), width: width).height)
  if align-to == center and tall > size {
    let least = calc.max(widest * (size / full-size), width / 2)
    while narrow - 3mm > least and measure(set-at(size), width: narrow - 3mm).height <= tall { narrow -= 3mm }
  }
  block(width: width, height: height, align(align-to + horizon, block(width: narrow, set-at(size))))
}
