@icon("sprites/flag.svg")
class_name SightlineLevel
extends Node3D
## Plays a level that Sightline has exported. Give it the .glb as a child, or call [method load_file].

@warning_ignore_start("unused_signal") # Events emit them by name.
## A drag or a turn of the view has been made.
signal moved(move: Action)
## The walker has arrived at the next place. Both are positions in [code]game.tables.places[/code].
signal stepped(from: int, to: int)
## A plate is going down, or coming up.
signal plate(id: String, down: bool)
## The walker has come to stand on a fixture that is no plate, door or prop.
signal arrived(id: String, kind: String, values: Dictionary, node: Node3D)
## The walker is at the goal of that stage, counted from 0.
signal stage(finished: int)
signal won
## Play has jumped to another state, by an undo, a restart or [method restore].
signal restored

const Action := preload("logic/action.gd")
const Air := preload("view/air.gd")
const CameraClaim := preload("view/camera_claim.gd")
const Controls := preload("play/controls.gd")
const Director := preload("play/director.gd")
const Errand := preload("play/errand.gd")
const Extras := preload("view/extras.gd")
const Figures := preload("view/figures.gd")
const Fixture := preload("fixture.gd")
const Framing := preload("view/framing.gd")
const Game := preload("logic/game.gd")
const Hand := preload("play/hand.gd")
const Hud := preload("view/hud.gd")
const Inventory := preload("view/inventory.gd")
const LevelFile := preload("logic/level_file.gd")
const Piece := preload("piece.gd")
const Scenery := preload("view/scenery.gd")
const Tables := preload("logic/tables.gd")

## Is drawn in place of the walker's sprite. It has its feet at the origin, faces +z, and is about 1 tall.
@export var walker_scene: PackedScene:
	set(scene):
		walker_scene = scene
		if game:
			_figures.use_walker(scene)
			_redraw()
@export var shows_sky := true:
	set(shows):
		shows_sky = shows
		_redraw()
## The level's mist, water and haloes.
@export var shows_air := true:
	set(shows):
		shows_air = shows
		_redraw()
## The stage's hint, and buttons to undo, restart and turn the view.
@export var shows_hud := true
@export var takes_input := true
## Turns on 4x MSAA as a level begins, if the viewport has none.
@export var smooths_edges := true

## Null while no level is loaded. Read from it, but play through this node, so that the picture follows.
var game: Game
## Why the last level could not be loaded, or "".
var error: String
## The drags and turns of the view that have been made.
var moves: int:
	get:
		return _director.moves if game else 0

var _scene: Node ## The child that holds the export.
var _director: Director
var _scenery: Scenery
var _inventory: Inventory
var _framing: Framing
var _air: Air
var _claim: CameraClaim
var _figures: Figures
var _hand: Hand
var _controls: Controls
var _hud: Hud
var _is_stale := true
var _cursor := Input.CURSOR_ARROW


func _enter_tree() -> void:
	var root := Extras.find(self, "level")
	if root and Tables.error_in(Extras.of(root)).is_empty():
		Scenery.unflatten(root)


func _ready() -> void:
	_hud = Hud.new()
	_hud.undo_pressed.connect(undo)
	_hud.restart_pressed.connect(restart)
	_hud.turn_pressed.connect(turn_view)
	_hud.hide()
	add_child(_hud, false, INTERNAL_MODE_BACK)
	set_notify_transform(true)
	get_viewport().size_changed.connect(_redraw)
	var children := get_children().filter(func(child: Node) -> bool: return Extras.find(child, "level") != null)
	if children:
		var scene: Node = children[0]
		_begin(scene)
	elif get_children().any(func(child: Node) -> bool: return child.scene_file_path.get_extension() in ["glb", "gltf"]):
		_fail(Tables.error_in({}))


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED:
		_redraw()
	elif what == NOTIFICATION_VISIBILITY_CHANGED and is_inside_tree() and _hud:
		_follow_visibility()
		_redraw()
	elif what == NOTIFICATION_EXIT_TREE:
		_show_cursor(Input.CURSOR_ARROW)


func _process(delta: float) -> void:
	_follow_visibility()
	if not game or not (_is_stale or _director.is_moving()):
		return
	var events := _director.advance(delta)
	_hand.follow()
	_draw_moment()
	var played := game
	for event in events:
		if game != played:
			break # A listener has loaded another level.
		if event.type == &"arrived":
			var fixture := _inventory.fixtures[event.arguments[0]]
			arrived.emit(fixture.id, fixture.kind, fixture.values, fixture.node)
		else:
			event.emit_from(self)


## Plays that file in place of the current level. If it cannot, [member error] says why, and nothing changes.
## The node must be ready.
func load_file(path: String) -> bool:
	if not is_node_ready():
		return _fail("%s: Call load_file() once the SightlineLevel is ready." % path)
	if path.begins_with("res://") and ResourceLoader.exists(path, "PackedScene"):
		return _begin((load(path) as PackedScene).instantiate())
	var file := LevelFile.new(path)
	if file.error:
		return _fail("%s: %s" % [path, file.error])
	var document := GLTFDocument.new()
	var gltf := GLTFState.new()
	if document.append_from_file(path, gltf) != OK:
		return _fail("%s: %s" % [path, LevelFile.DAMAGED])
	gltf.create_animations = false # They are of no use here, and Godot logs an error for those of absent movers.
	return _begin(document.generate_scene(gltf))


## Whether nothing is held, walking or playing out.
func is_at_rest() -> bool:
	return game != null and _director.is_at_rest()


## Takes an action for the player. False if it cannot be taken, or play is not at rest.
func play(action: Action) -> bool:
	return game != null and _director.play(action)


## Sends the walker to a place, as a click does. False if there is no way.
func walk_to(place: int) -> bool:
	if not game or not game.tables.walks_freely or game.is_won() or _director.gesture:
		return false
	var is_place := place >= 0 and place < game.tables.places.size()
	var route := game.board.route(game.state, [place]) if is_place else PackedInt32Array()
	if route:
		_director.send(Errand.new(game.board, game.state, route))
	return not route.is_empty()


## To the next turn of the view that the level allows: -1 to the left, and 1 to the right.
func turn_view(way: int) -> void:
	if game:
		_hand.turn_view(signi(way))
		_redraw()


func undo() -> void:
	if game:
		_hand.cancel()
		_redraw()
		if _director.undo():
			restored.emit()


func restart() -> void:
	if game:
		_director.restart()
		_follow_jump()


## Plain values, fit for JSON.
func save() -> Dictionary:
	return game.save().merged({"moves": moves}) if game else {}


## False, with nothing changed, if that was not saved from this level.
func restore(saved: Dictionary) -> bool:
	if not game or not game.restore(saved):
		return false
	_director.begin_at(game.state)
	if typeof(saved.get("moves")) in [TYPE_INT, TYPE_FLOAT]:
		_director.moves = saved.moves
	_follow_jump()
	return true


## The hint of the stage that shows, or "".
func hint() -> String:
	if not game or game.board.is_won(_director.shown):
		return ""
	return Extras.of(_scenery.goal_of(_director.shown.stage)).hint


## The node of the piece, mirror, fixture or prop with that id, or null.
func node_of(id: String) -> Node3D:
	return _scenery.node_named(id) if game else null


## The fixtures of that kind, or else all that are no plate, door or prop.
func fixtures(kind := "") -> Array[Fixture]:
	var found: Array[Fixture] = []
	if game:
		found.assign(_inventory.fixtures.values())
	return found.filter(func(fixture: Fixture) -> bool: return kind in ["", fixture.kind])


## The pieces of that type, or else all.
func pieces(type := "") -> Array[Piece]:
	if not game:
		return []
	return _inventory.pieces.filter(func(piece: Piece) -> bool: return type in ["", piece.type])


## The kinds of fixture and the types of piece that the designer has defined, as the export lists them.
func types() -> Array[Dictionary]:
	if not game:
		return []
	return _inventory.types


## Where a point of the level, given in cells, shows in the viewport.
func pixel_of(point: Vector3) -> Vector2:
	return _framing.camera.unproject_position(_scenery.to_world() * point)


func _begin(scene: Node) -> bool:
	var root := Extras.find(scene, "level")
	var extras := Extras.of(root) if root else {}
	var refusal := Tables.error_in(extras)
	if refusal:
		refusal = "%s: %s" % [scene.scene_file_path, refusal] if scene.scene_file_path else refusal
		if not scene.is_inside_tree():
			scene.free()
		return _fail(refusal)
	if _scene:
		_claim.follow(false)
		remove_child(_scene)
		_scene.queue_free()
	if not scene.is_inside_tree():
		Scenery.unflatten(root)
		add_child(scene)
	_scene = scene
	error = ""
	game = Game.new(Tables.new(extras))
	_director = Director.new(game)
	_scenery = Scenery.new(root, game.board)
	_inventory = Inventory.new(root, game.tables)
	_framing = Framing.new(_scenery)
	_air = Air.new(extras, _framing, _scenery.look, game.tables.views[0])
	_framing.camera.add_child(_air)
	_claim = CameraClaim.new(_framing.camera)
	_figures = Figures.new(_scenery, _framing, game.board)
	_figures.use_walker(walker_scene)
	_hand = Hand.new(_director, _scenery, _framing, _figures)
	_controls = Controls.new(_hand)
	_controls.acted.connect(_redraw)
	_controls.undo_pressed.connect(undo)
	_controls.restart_pressed.connect(restart)
	scene.add_child(_controls)
	_hud.suit(_air.lowest_color)
	if smooths_edges and get_viewport().msaa_3d == Viewport.MSAA_DISABLED:
		get_viewport().msaa_3d = Viewport.MSAA_4X
	_follow_visibility()
	_draw_moment()
	return true


func _fail(message: String) -> bool:
	error = message
	push_error(message)
	if _hud and not game:
		_hud.show_error(message)
		_follow_visibility()
	return false


func _follow_jump() -> void:
	_hand.cancel()
	_redraw()
	restored.emit()


func _redraw() -> void:
	_is_stale = true


## Godot hides neither a CanvasLayer nor a camera with a Node3D, and goes on sending it input.
func _follow_visibility() -> void:
	var is_shown := is_visible_in_tree()
	_hud.visible = is_shown and shows_hud and (game != null or not error.is_empty())
	if game:
		_controls.process_mode = PROCESS_MODE_INHERIT if is_shown and takes_input else PROCESS_MODE_DISABLED
		_claim.follow(is_shown)


func _draw_moment() -> void:
	var moment := _director.moment()
	_framing.aim(moment.quarters)
	_framing.sky.visible = shows_sky
	_scenery.show(moment)
	var lit := _hand.mover_in_reach()
	_scenery.light(lit)
	_air.follow(shows_air)
	_figures.show(moment)
	var free_cursor := Input.CURSOR_POINTING_HAND if lit else Input.CURSOR_ARROW
	_show_cursor(Input.CURSOR_DRAG if _director.is_holding() else free_cursor)
	_hud.show_play(_ending() if game.board.is_won(_director.shown) else hint(), _director.can_undo())
	_hud.show_turns(game.tables.views.size() > 1, not game.is_won())
	_is_stale = false


func _ending() -> String:
	return "Won without a move!" if moves == 0 else "Won in 1 move!" if moves == 1 else "Won in %d moves!" % moves


func _show_cursor(cursor: Input.CursorShape) -> void:
	if cursor != _cursor:
		_cursor = cursor
		Input.set_default_cursor_shape(cursor)
