extends Node3D
## Plays an exported project from its first level to its ending, with a menu. A game would bring its own screens.

const Campaign := preload("../addons/sightline/campaign.gd")
const Level := preload("../addons/sightline/level.gd")
const Menu := preload("menu.gd")
const Notice := preload("notice.gd")
const Style := preload("style.gd")

var unlocks_all := false
var level := Level.new()
var campaign := Campaign.new()

var _menu := Menu.new()
var _notice := Notice.new() ## In place of a level: the ending, or an error.
var _question := Notice.new()
var _buttons := HBoxContainer.new()
var _next := Style.button("Next level", _go_on, true)


func _init() -> void:
	add_child(level)
	campaign.level = level
	add_child(campaign)
	level.arrived.connect(_on_arrived)
	level.won.connect(_on_won)
	level.restored.connect(_next.hide)
	_menu.chosen.connect(_on_chosen)
	_menu.start_over_pressed.connect(_ask_to_start_over)

	var levels := Style.button("Levels", _show_menu)
	levels.focus_mode = Control.FOCUS_NONE
	_buttons.add_child(_next)
	_buttons.add_child(levels)
	_buttons.set_anchors_and_offsets_preset(Control.PRESET_TOP_RIGHT, Control.PRESET_MODE_MINSIZE, 12)
	_buttons.grow_horizontal = Control.GROW_DIRECTION_BEGIN
	_buttons.alignment = BoxContainer.ALIGNMENT_END
	_buttons.mouse_filter = Control.MOUSE_FILTER_IGNORE
	var layer := CanvasLayer.new()
	layer.layer = 2 # Over the level's own hint and buttons.
	add_child(layer)
	var theme := Style.theme()
	for screen: Control in [_buttons, _notice, _menu, _question]:
		screen.theme = theme
		screen.hide()
		screen.visibility_changed.connect(_follow_screens)
		layer.add_child(screen)


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if not key or not key.pressed or key.echo or campaign.levels.is_empty():
		return
	if _question.visible:
		_question.visible = key.keycode != KEY_ESCAPE
	elif _menu.visible:
		_menu.visible = key.keycode not in [KEY_ESCAPE, KEY_L]
	elif key.keycode == KEY_L:
		_show_menu()
	elif key.keycode == KEY_N and _next.visible:
		_go_on()


## Takes a project's folder or its game.json, or one level. False if there is nothing to play.
func play(path: String) -> bool:
	if path.get_extension().to_lower() in ["glb", "gltf"]:
		return level.load_file(path)
	if not campaign.load_game(path):
		printerr(campaign.error)
		_notice.say("This game cannot be played", campaign.error, {"Quit": get_tree().quit})
		return false
	_buttons.show()
	if campaign.onward() == Campaign.NONE:
		_end()
	else:
		_open(campaign.onward())
	return true


func _open(index: int) -> void:
	var is_last := index + 1 == campaign.levels.size()
	var heading := "Level %d, %s" % [index + 1, campaign.levels[index].name]
	_next.hide()
	_next.text = "Finish" if is_last else "Next level"
	get_window().title = "%s: %s" % [campaign.title, heading]
	if campaign.open(index):
		print(heading)
		_notice.hide()
	else:
		var choices: Dictionary[String, Callable] = {"Levels": _show_menu, ("Finish" if is_last else "Skip it"): _go_on}
		_notice.say(heading + ", cannot be played", campaign.error, choices)


func _go_on() -> void:
	if campaign.current + 1 < campaign.levels.size():
		_open(campaign.current + 1)
	else:
		_end()


func _end() -> void:
	var count := campaign.levels.size()
	var wins := range(count).filter(campaign.is_won).size()
	var detail := "Thank you for playing." if wins == count else "You have won %d of %d." % [wins, count]
	_next.hide()
	get_window().title = campaign.title
	_notice.say(campaign.title, "The end. " + detail, {"Start over": _ask_to_start_over, "Levels": _show_menu})


func _show_menu() -> void:
	_menu.list(campaign, Campaign.NONE if _notice.visible else campaign.current, unlocks_all)


func _ask_to_start_over() -> void:
	var choices: Dictionary[String, Callable] = {"Forget it all": _start_over, "Keep my progress": _question.hide}
	_question.say("Start over?", "The game forgets which levels you have won.", choices)


func _start_over() -> void:
	_question.hide()
	_menu.hide()
	campaign.start_over()
	_open(0)


## Only the topmost screen takes the keys.
func _follow_screens() -> void:
	var is_covered := false
	for screen: Control in [_question, _menu, _notice, _buttons]:
		var is_on_top := screen.visible and not is_covered
		screen.focus_behavior_recursive = (
			Control.FOCUS_BEHAVIOR_INHERITED if is_on_top else Control.FOCUS_BEHAVIOR_DISABLED
		)
		is_covered = is_covered or screen.visible
		if is_on_top and screen != _buttons:
			screen.call(&"take_focus")
	level.visible = not (_question.visible or _menu.visible or _notice.visible)
	if _next.is_visible_in_tree() and level.visible:
		_next.grab_focus()


func _on_chosen(index: int) -> void:
	_menu.hide()
	# Choosing the level in play goes on with it.
	if index != campaign.current or _notice.visible or level.game.is_won():
		_open(index)


func _on_won() -> void:
	print("won")
	_next.visible = not _notice.visible
	_follow_screens()


func _on_arrived(id: String, kind: String, values: Dictionary, _node: Node3D) -> void:
	print("arrived at the %s %s %s" % [kind, id, values])
