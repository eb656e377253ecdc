// The rules on one page, in two even columns, at the largest size that fits.
#import "style.typ": *

#let accent = if data.game == "chrono-mots" { purple } else { tomato }
#let house = box(width: 0.85em, baseline: -0.05em, diamond(0.6em, accent))

#let section(part) = {
  let safety = part.at("safety", default: false)
  let frame = if safety { (fill: area(sun.lighten(70%)), stroke: ink + 0.8pt, radius: 2.5mm, inset: 0.8em) }
  block(width: 100%, below: 1.35em, ..frame, {
    block(below: 0.65em, display(part.title, size: 1.4em, fill: if safety { ink } else { accent }))
    for rule in part.rules {
      block(below: 0.85em, if rule.at("house", default: false) { house + text(fill: ink.lighten(15%), rule.text) } else { rule.text })
    }
  })
}

#let two-columns = layout(room => {
  let gutter = 8mm
  let column(parts, size) = text(size: size, parts.map(section).join())
  let height(parts, size) = measure(column(parts, size), width: (room.width - gutter) / 2).height
  let halves(cut) = (data.rules.slice(0, cut), data.rules.slice(cut))
  let tallest(cut, size) = calc.max(..halves(cut).map(parts => height(parts, size)))
  let cut = range(1, data.rules.len()).sorted(key: cut => tallest(cut, 10pt)).first()
  let size = 12.5pt
  while tallest(cut, size) > room.height { size -= 0.2pt }
  let filled(parts) = {
    let spare = room.height - height(parts, size)
    column(parts, size)
    if spare > 50mm { align(center, art("tic", calc.min(spare - 12mm, 55mm))) }
  }
  grid(columns: (1fr, 1fr), gutter: gutter, ..halves(cut).map(filled))
})

#let masthead = block(width: 100%, fill: area(sun), stroke: ink + 1.2pt, radius: 5mm, inset: (x: 7mm, y: 2.5mm), grid(
  columns: (1fr, auto),
  align: horizon,
  stack(spacing: 4.5mm, display(labels.name, size: 36pt), text(size: 13pt, weight: "semibold", labels.tagline)),
  art(data.game, 33mm),
))

#let footnotes = block(width: 100%, stroke: (top: faint + 0.5pt), inset: (top: 3mm), text(size: 9pt)[
  #text(weight: "semibold", labels.needs) \
  #house#labels.house #h(1fr) #labels.unofficial
])

#let rules-page = page(margin: 14mm, {
  set par(leading: 0.55em)
  grid(rows: (auto, 1fr, auto), row-gutter: (7mm, 3mm), masthead, two-columns, footnotes)
})

// The back of the rules, so that in duplex every sheet of cards starts on a front.
#let rules-back = page(align(center + horizon, stack(
  spacing: 8mm,
  art("tic", 50mm),
  display(labels.name, size: 28pt),
  text(size: 11pt, labels.duplex),
)))
