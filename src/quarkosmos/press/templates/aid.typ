// The player aid: the turn, and every recipe in the symbols of the cards.
#import "style.typ": *
#import "fitting.typ": *

#let phases(all) = grid(
  columns: (1fr,) * calc.min(4, all.len()),
  gutter: 2mm,
  inset: 2.5mm,
  fill: tint,
  stroke: (top: 1.2pt + accent),
  ..all.enumerate(start: 1).map(((number, (name, steps))) => [
    #text(accent, weight: "bold")[#number] #h(0.5mm) *#name* \
    #text(8.5pt, if steps == "" [Write down your score.] else { steps })
  ]),
)

#let recipe-sign(it) = {
  set text(8pt, chalk, weight: "bold")
  let label = if it.label.clusters().len() > 30 [any] else { it.label }
  let symbol = if it.art == none {
    pad(0.8mm, box(stroke: 0.6pt + chalk, radius: 3mm, inset: (x: 1.8mm, y: 1.6mm), label))
  } else {
    art(it.art, width: if it.on_table { 5.8mm } else { 6.8mm })
  }
  let table-edge = if it.on_table { pad(x: 0.7mm, bottom: 0.9mm, line(length: 5.2mm, stroke: 1pt + chalk)) }
  let amount = if it.amount != "" { pad(right: 1.5mm, it.amount) }
  box(grid(columns: 2, align: center + horizon, stack(symbol, table-edge), amount))
}

// A recipe too wide for its column is left to the words.
#let recipe-strip(signs) = context {
  let drawn = strip(..signs.map(recipe-sign))
  if measure(drawn).width <= 76mm { drawn }
}

#let row(padding, ..cells) = block(breakable: false, spacing: 0mm, inset: (y: padding), stroke: (bottom: hairline), {
  set par(leading: 0.45em)
  grid(columns: (auto, 1fr, auto), align: horizon, column-gutter: 2mm, ..cells)
})

#let entry(it, padding) = {
  let name = text(1.1em, weight: "bold", it.name)
  let points = text(accent, weight: "bold", [Points: #it.points])
  let words = if it.effects == "" { it.recipe } else [#if it.recipe != "" [Needs #it.recipe.] #it.effects]
  let words = if words != "" { text(0.92em, muted, words) }
  let signs = if it.signs.len() > 0 { recipe-strip(it.signs) }
  let lines(..each) = stack(spacing: 0.55em, ..each.pos().filter(line => line != none))
  let own-sign = sign(it.sign, size: 7.2mm)
  if it.is_combo or it.signs.len() > 5 or it.points.len() > 2 {
    row(padding, own-sign, lines([#name #h(1fr) #if it.points != "" { points }], signs, words), none)
  } else {
    // A card is known by its name, which leaves the margin for its points.
    let unit = text(7pt, accent, if it.points == "1" [pt] else [pts])
    let badge = stack(spacing: 0.8mm, text(13pt, accent, weight: "bold", it.points), unit)
    row(padding, if it.points == "" { own-sign } else { box(width: 7.6mm, align(center, badge)) }, lines(name, words), signs)
  }
}

#let key(it, padding) = block(breakable: false, spacing: 0mm, inset: (y: padding / 2), {
  set par(leading: 0.45em)
  let words = [*#it.label:* #it.members]
  if it.sign != none {
    grid(columns: (auto, 1fr), align: horizon, column-gutter: 2mm, sign(it.sign, size: 7.2mm), words)
  } else {
    let signs = if it.signs.len() > 0 { strip(..it.signs.map(page => art(page, width: 6.8mm))) }
    stack(spacing: 1.5mm, words, signs, v(1mm))
  }
})

#let head(it) = {
  set text(9.5pt)
  banner("aid")[Start with #game.starting_hand cards \ #capitalised(game.aim)]
  phases(it.phases)
  for rule in game.house_rules.filter(rule => rule.name == it.quick) {
    block(above: 2mm, text(8.5pt)[#tick-box(rule.on) #h(0.5mm) House rule *#rule.name*: #rule.about])
  }
}

#let aid(it) = part("aid", {
  let entries = it.kinds.map(((_, entries)) => entries.len()).sum(default: 0)
  let padding = if entries <= 16 { 1.7mm } else { 1mm }
  set text(if entries <= 16 { 8.5pt } else { 8pt })
  show heading.where(level: 2): set block(above: 3.5 * padding, below: 1.2mm)
  let recipes = for (title, entries) in it.kinds { titled(title, entries.map(each => entry(each, padding))) }
  let keys = titled("Any card of a kind", it.groups.map(each => key(each, padding)))
  let notes = block(above: 2mm)[
    #if it.uses_table [A line under a symbol: that card must be on your table, unused.]
    #if it.uses_values [In points, ‘values’ is the sum of the values of the cards paid.]
  ]
  balanced(head: head(it), recipes + keys + (notes,))
})
