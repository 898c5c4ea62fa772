extends RefCounted
## The colours and the parts that the demo's screens share.

const INK := Color("33304a")
const ACCENT := Color("cf452f")
const PAPER := Color("fffaf2")
const SKY: PackedColorArray = [Color("fdf4e6"), Color("f6e0d6"), Color("d9cfe6")]


static func theme() -> Theme:
	var made := Theme.new()
	made.default_font_size = 17
	made.set_color(&"font_color", &"Label", INK)
	for container: StringName in [&"HBoxContainer", &"VBoxContainer"]:
		made.set_constant(&"separation", container, 10)
	for gap: StringName in [&"h_separation", &"v_separation"]:
		made.set_constant(gap, &"HFlowContainer", 12)
	made.set_type_variation(&"Chief", &"Button")
	_dress_buttons(made, &"Button", PAPER, INK)
	_dress_buttons(made, &"Chief", ACCENT, Color.WHITE)
	return made


static func button(text: String, pressed: Callable, is_chief := false) -> Button:
	var made := Button.new()
	made.text = text
	made.theme_type_variation = &"Chief" if is_chief else &""
	made.custom_minimum_size.y = 44
	made.pressed.connect(pressed)
	return made


static func label(font_size: int) -> Label:
	var made := Label.new()
	made.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	made.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	made.add_theme_font_size_override(&"font_size", font_size)
	return made


## Makes it cover the window with a sky. Returns the column for what it holds.
static func fill(screen: TextureRect) -> VBoxContainer:
	var sky := GradientTexture2D.new()
	sky.gradient = Gradient.new()
	sky.gradient.offsets = [0, 0.6, 1]
	sky.gradient.colors = SKY
	sky.fill_to = Vector2.DOWN
	screen.texture = sky
	screen.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	screen.mouse_filter = Control.MOUSE_FILTER_STOP
	screen.set_anchors_preset(Control.PRESET_FULL_RECT)
	var column := VBoxContainer.new()
	column.alignment = BoxContainer.ALIGNMENT_CENTER
	column.set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT, Control.PRESET_MODE_MINSIZE, 20)
	screen.add_child(column)
	return column


static func _dress_buttons(made: Theme, type: StringName, ground: Color, ink: Color) -> void:
	made.set_stylebox(&"normal", type, _box(ground, Color(INK, 0.12), 1))
	made.set_stylebox(&"hover", type, _box(ground, INK, 1))
	made.set_stylebox(&"pressed", type, _box(ground.darkened(0.08), INK, 1))
	made.set_stylebox(&"disabled", type, _box(Color(1, 1, 1, 0.3), Color.TRANSPARENT, 0))
	made.set_stylebox(&"focus", type, _box(Color.TRANSPARENT, INK, 2))
	for state: StringName in [&"font_color", &"font_hover_color", &"font_pressed_color", &"font_focus_color"]:
		made.set_color(state, type, ink)


static func _box(ground: Color, edge: Color, width: int) -> StyleBoxFlat:
	var box := StyleBoxFlat.new()
	box.bg_color = ground
	box.border_color = edge
	box.set_border_width_all(width)
	box.set_corner_radius_all(20)
	box.content_margin_left = 18
	box.content_margin_right = 18
	return box
