// Lists the characters that no font has: those that measure exactly as an unassigned one does.
#import "fonts.typ": reading
#set text(font: reading, fallback: false, size: 100pt, top-edge: "bounds", bottom-edge: "bounds")
#context {
  let box-of(character) = measure(box(character))
  let absent = box-of("\u{10fffd}")
  [#metadata(json(bytes(sys.inputs.characters)).filter(c => box-of(c) == absent)) <missing>]
}
