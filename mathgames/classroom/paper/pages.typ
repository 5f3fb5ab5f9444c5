// Sets the tree of document.py. It comes as JSON, so nothing that a user wrote is read as typst.

#let settings = json(bytes(sys.inputs.settings))
#let svgs = json(bytes(sys.inputs.svgs)).map(bytes)
#let (title, lang, booklets) = json(bytes(sys.inputs.document))

#let (page-width, page-height) = settings.size.map(side => side * 1mm)
#let (ink, soft-ink, good) = (rgb("#22303c"), rgb("#566573"), rgb("#19753f"))
#let thin = 0.2mm + soft-ink
#let gutter = 6mm
#let margin = (x: 14mm, top: 12mm, bottom: 20mm)
#let body-width = page-width - 2 * margin.x
#let body-height = page-height - margin.top - margin.bottom
#let sides = (top: top, horizon: horizon, bottom: bottom, left: left, center: center)

#let all(parts) = parts.pos().sum(default: [])
#let height-of(body, width) = measure(body, width: width).height
/// A function of any number of parts, from one of a body.
#let whole(style) = (..parts) => style(all(parts))
#let shrunk(body, by) = if by < 1 { scale(by * 100%, reflow: true, body) } else { body }

/// On one line, however long.
#let fitted(body) = layout(room => {
  let wanted = measure(body).width
  if wanted <= room.width { body } else { shrunk(box(width: wanted, body), room.width / wanted) }
})

// Pictures

#let picture(width: 0, height: 0, overrun: 0, ..layers) = block(
  width: width * 1mm,
  height: height * 1mm,
  breakable: false,
  for layer in layers.pos() {
    let size = (width: (width + 2 * overrun) * 1mm, height: (height + 2 * overrun) * 1mm)
    let drawn = image(layer, format: "svg", fit: "stretch", ..size)
    place(top + left, dx: -overrun * 1mm, dy: -overrun * 1mm, block(..size, drawn))
  },
)

/// Its lengths are in ems.
#let formula(svg, width: 0, height: 0, depth: 0) = {
  let drawn(by) = box(
    baseline: depth * by * 1em + 0.12em,
    inset: (y: 0.12em, right: 0.06em),
    image(svg, format: "svg", width: width * by * 1em, height: height * by * 1em),
  )
  if width < 8 and height < 8 { return drawn(1) }
  box(layout(room => {
    let across = room.width / ((width + 0.1) * text.size)
    drawn(calc.min(1, across, 0.7 * body-height / (height * text.size)))
  }))
}

// Prose

/// Narrow columns get what they want. With too many to share the width, all shrink.
#let prose-table(..rows) = layout(room => {
  let (head, ..rest) = rows.pos()
  let width = calc.max(room.width, head.len() * 28mm)
  let drawn = table(
    columns: head.len(),
    inset: (x: 1.5mm, y: 1mm),
    stroke: (_, _) => (bottom: thin),
    table.header(..head),
    ..rest.flatten(),
  )
  let needed = measure(drawn, width: width).width
  if needed <= room.width { return drawn }
  let by = calc.min(room.width / needed, 0.9 * body-height / height-of(drawn, needed))
  shrunk(block(width: needed, drawn), by)
})

// Room to answer

#let option(ticked: false, ..label) = {
  let tick = curve(
    stroke: (paint: good, thickness: 0.7mm, cap: "round", join: "round"),
    curve.move((0.7mm, 2mm)),
    curve.line((1.7mm, 3.2mm)),
    curve.line((3.8mm, 0mm)),
  )
  let square = block(width: 4mm, height: 4mm, radius: 0.5mm, stroke: 0.3mm + ink, {
    if ticked { place(tick) }
  })
  block(inset: (left: 7mm), spacing: 1.8mm, place(dx: -7mm, dy: 0.7em - 2mm, square) + all(label))
}

/// As many to a row as fit.
#let flowing(parts, gap) = {
  set par(leading: 1.8mm)
  par(parts.map(part => box({ set par(leading: 0pt); part })).join([#h(gap, weak: true)#sym.zws]))
}

#let options(in_rows: false, ..parts) = block(above: 1.8mm, {
  if in_rows { flowing(parts.pos(), 8mm) } else { all(parts) }
})

#let matrix(columns: 1, ..cells) = context {
  let body = grid(columns: columns, column-gutter: 0.7em, row-gutter: 0.25em, align: center, ..cells)
  let height = measure(body).height + 1mm
  let bracket(tips, bulge) = block(width: 2mm, height: height, place(curve(
    stroke: 0.3mm + ink,
    curve.move((tips, 0mm)),
    curve.cubic((bulge, 0.2 * height), (bulge, 0.8 * height), (tips, height)),
  )))
  let parts = (bracket(1.7mm, -0.2mm), body, bracket(0.3mm, 2.2mm))
  box(baseline: 50% - 0.3em, grid(columns: 3, column-gutter: 0.5mm, align: horizon, ..parts))
}

// A lesson's pages

#let rule = block(above: 2mm, below: 1mm, sticky: true, line(length: 100%, stroke: thin))

/// On one page, unless it is higher than `most`.
#let section(most: 1000, ..parts) = context {
  let body = rule + all(parts)
  let is-long = height-of(body, body-width) > calc.min(most * 1mm, body-height)
  block(width: 100%, above: 2mm, breakable: is-long, body)
}

/// A grid would set each part twice, to measure it.
#let abreast(above: 0mm, ..parts) = block(
  width: 100%,
  above: above,
  breakable: false,
  stack(dir: ltr, spacing: gutter, ..parts),
)

/// A section whose words are beside its figure, which has this width.
#let beside(above, asked, figure, answers, width: 0) = {
  rule + block(width: 100%, above: 1mm, below: 1mm, sticky: true, above)
  abreast(block(width: body-width - width * 1mm - gutter, asked + answers), figure, above: 1mm)
}

#let entry(..parts) = block(width: (body-width - gutter) / 2, rule + all(parts))
#let entries(..parts) = for pair in parts.pos().chunks(2) { abreast(..pair, above: 2mm) }

#let small = text.with(size: 8pt, fill: soft-ink, weight: "regular")

/// Each says whose it is, in case the sheets come apart.
#let pages(name, body, folio: "#") = {
  let number = small(context folio.replace("#", str(counter(page).get().first())))
  let foot = grid(columns: (1fr, 20mm), align: (left, right), name, number)
  page(margin: margin, footer: foot, footer-descent: 3mm, counter(page).update(1) + body)
}

// A game's sheets

/// A room of one size in the middle of any paper. What is too high for it shrinks.
#let sheet(body, foot, width: 0, height: 0, align: "horizon") = {
  let (width, height, flipped) = (width * 1mm, height * 1mm, width > height)
  let (across, down) = if flipped { (page-height, page-width) } else { (page-width, page-height) }
  page(flipped: flipped, margin: (x: (across - width) / 2, y: (down - height) / 2), context {
    let size = measure(body, width: width)
    let set-body = block(..size, std.align(left, body))
    let by = if align == "top" { (height - 6mm) / size.height } else { 1 }
    let room = block(width: width, height: height - 6mm, {
      place(center + sides.at(align), shrunk(set-body, by))
    })
    place(top, room)
    place(bottom, foot)
  })
}

#let kinds = (
  div: whole(body => body),
  p: whole(par),
  h1: whole(text.with(size: 17pt, weight: "bold")),
  h2: whole(body => block(above: 7mm, sticky: true, text(14pt, weight: "bold", body))),
  h3: whole(body => block(above: 1em, sticky: true, text(1.15em, weight: "bold", body))),
  heading: whole(text.with(size: 12pt, weight: "bold")),
  note: whole(text.with(size: 9.5pt)),
  key: whole(text.with(size: 9pt)),
  answer: whole(text.with(weight: "bold")),
  aside: whole(body => block(above: 1mm, text(0.92em, style: "oblique", body))),
  small: whole(small),
  strong: whole(text.with(weight: "bold")),
  em: whole(text.with(style: "oblique")),
  code: whole(text.with(font: ("DejaVu Sans Mono", ..settings.fonts))),
  blockquote: whole(block.with(inset: (left: 5mm), outset: (left: -1mm), stroke: (left: 0.8mm + soft-ink))),
  item: (sign, body) => block(spacing: 0.8mm, grid(columns: (6.5mm, 1fr), fitted(sign), body)),
  hr: () => line(length: 100%, stroke: thin),
  table: prose-table,
  tr: (..cells) => cells.pos(),
  th: whole(text.with(weight: "bold")),
  td: whole(body => [#body]),
  centred: whole(body => block(width: 100%, spacing: 1.5mm, align(center, body))),
  fitted: whole(fitted),
  picture: picture,
  formula: formula,
  row: (gap: 0, align: "top", ..parts) => grid(
    columns: parts.pos().len(),
    column-gutter: gap * 1mm,
    align: sides.at(align),
    ..parts,
  ),
  stack: (gap: 0, align: "left", ..parts) => grid(
    row-gutter: gap * 1mm,
    align: sides.at(align),
    ..parts,
  ),
  // The part whose index is `wide` takes the room that the others leave.
  line: (wide: 0, ..parts) => block(below: 1mm, sticky: true, grid(
    columns: range(parts.pos().len()).map(index => if index == wide { 1fr } else { auto }),
    column-gutter: 2mm,
    align: horizon,
    ..parts,
  )),
  box: (width: 0, height: 0, ..parts) => block(
    width: width * 1mm,
    height: if height > 0 { height * 1mm } else { auto },
    align(left, all(parts)),
  ),
  framed: whole(block.with(width: 100%, inset: 3mm, radius: 1.2mm, stroke: 0.5mm + soft-ink)),
  sign: whole(text.with(size: 2em)),
  option: option,
  options: options,
  blank: (width: 0, height: 0) => if width > 0 {
    box(width: width * 1mm, height: height * 1mm, baseline: 1mm, stroke: (bottom: thin))
  } else {
    block(width: 100%, height: height * 1mm, spacing: 0mm, breakable: false, stroke: (bottom: thin))
  },
  cell: () => rect(width: 12mm, height: 9mm, radius: 1.2mm, stroke: 0.25mm + soft-ink),
  matrix: matrix,
  ruled: whole(block.with(width: 100%, above: 2mm, below: 3.5mm)),
  form: (label, field) => label + h(2mm) + field,
  forms: (..parts) => block(above: 1.8mm, flowing(parts.pos(), 6mm)),
  section: section,
  beside: beside,
  entry: entry,
  entries: entries,
  pages: pages,
  sheet: sheet,
)

#let built(node) = {
  if type(node) == str { return text(node) }
  if type(node) == int { return svgs.at(node) }
  let (kind, children, options) = node
  kinds.at(kind)(..children.map(built), ..options)
}

#set document(title: title, date: none)
#set page(width: page-width, height: page-height)
#set text(10.5pt, ink, font: settings.fonts, lang: lang, top-edge: 1.02em, bottom-edge: -0.36em)
#set text(overhang: false)
// Kerned, "L’é" looks like "Ľé". Elsewhere kerning must stay on, or typst fails on Arabic.
#show "L’": set text(kerning: false)
#set par(leading: 0pt, spacing: 0.45em)

#for booklet in booklets {
  booklet.map(built).join()
  if settings.duplex { pagebreak(weak: true, to: "odd") }
}
