extends Button
## One level in the menu: a block with its number, its name, and whether it is won.

const Style := preload("style.gd")

enum State { OPEN, WON, LOCKED, FAILED }

const WORDS: PackedStringArray = ["", "WON", "LOCKED", "CANNOT BE PLAYED"]
const GREY := ["e6e0e8", "c9c2d2", "aaa3bb"]
## By state: the colours of the block's top, left and right.
const COLORS: Array[Array] = [["fbe3b0", "f0c47e", "dba35f"], ["bfe6d6", "6fb9a6", "4b9189"], GREY, GREY]
const FACES: Array[Array] = [
	[Vector2(80, 14), Vector2(115, 34), Vector2(80, 54), Vector2(45, 34)],
	[Vector2(45, 34), Vector2(80, 54), Vector2(80, 90), Vector2(45, 70)],
	[Vector2(115, 34), Vector2(80, 54), Vector2(80, 90), Vector2(115, 70)],
]
const TICK: PackedVector2Array = [Vector2(90, 64), Vector2(95, 68), Vector2(105, 52)]

var state := State.OPEN

var _words: Label


func _init(number: int, level_name: String) -> void:
	custom_minimum_size = Vector2(160, 170)
	mouse_filter = MOUSE_FILTER_PASS # So that a finger can scroll the list from here.
	tooltip_text = level_name
	accessibility_name = "%d %s" % [number, level_name]
	_add_label(str(number), 17, 21, 1)
	_add_label(level_name, 17, 94, 2)
	_words = _add_label("", 11, 146, 1)


func _draw() -> void:
	for face in FACES.size():
		var corners := PackedVector2Array(FACES[face])
		var color := Color(str(COLORS[state][face]))
		draw_colored_polygon(corners, color)
		draw_polyline(corners + corners.slice(0, 1), color, 0.5, true) # Smooths its edges.
	if state == State.WON:
		draw_polyline(TICK, Color.WHITE, 2.4, true)


func mark(new_state: State, is_current: bool) -> void:
	state = new_state
	disabled = state == State.LOCKED
	modulate.a = 0.75 if disabled else 1.0
	_words.text = "IN PLAY" if is_current and state == State.OPEN else WORDS[state]
	queue_redraw()


func _add_label(words: String, font_size: int, top: float, lines: int) -> Label:
	var label := Style.label(font_size)
	label.text = words
	label.max_lines_visible = lines
	label.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	label.position = Vector2(8, top)
	label.size = Vector2(144, lines * font_size * 1.55)
	add_child(label)
	return label
