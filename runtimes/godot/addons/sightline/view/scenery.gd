extends RefCounted
## The export's pieces and mirrors, with their reflections. It sets their nodes to show a moment of play.

const Board := preload("../logic/board.gd")
const Body := preload("body.gd")
const BodyNodes := preload("body_nodes.gd")
const Extras := preload("extras.gd")
const Hold := preload("../logic/hold.gd")
const Look := preload("look.gd")
const Mirrors := preload("mirrors.gd")
const Moment := preload("../play/moment.gd")
const State := preload("../logic/state.gd")
const Uniforms := preload("uniforms.gd")
const HIGHLIGHT := 0.3


class Reflection:
	var node: Node3D
	var mirrors: Array[Body]
	var uniforms := Uniforms.new()


var root: Node3D ## The node `level`.
var cell_size: float
var look: Look
var bodies: Array[Body]
var mirrors: Mirrors
var images: Array[Transform3D] ## Each way in which the level is seen now. The first is the direct one.

var _board: Board
var _by_id: Dictionary[String, Body]
var _drawings: Dictionary[Body, Array] ## Of BodyNodes.
var _reflections: Array[Reflection]
var _goals: Dictionary[int, Node3D] ## By stage, from 0.


## The export hides nodes by the scale 0, on which Godot's physics logs errors. Call this before it enters the tree.
static func unflatten(level: Node) -> void:
	for node: Node3D in level.find_children("*", "Node3D", true, false):
		if Extras.kind_of(node) and node.basis.determinant() == 0:
			node.basis = Basis()


func _init(level: Node3D, board: Board) -> void:
	root = level
	_board = board
	cell_size = Extras.of(root).cellSize
	look = Look.new(Extras.of(root))
	var direct := Uniforms.new()
	for node: Node3D in Extras.children(root, "piece") + Extras.children(root, "mirror"):
		var body := Body.new(node, board.tables, Extras.of(root))
		_drawings[body] = [BodyNodes.new(body, node, look, bodies.size(), direct, cell_size)]
		_by_id[body.id] = body
		bodies.append(body)
		_add_goals(node)
	_add_goals(root)
	mirrors = Mirrors.new(bodies)
	for group in Extras.children(root, "reflections"):
		# The importer gives a body to whatever shares a collision node's mesh, twins too.
		group.process_mode = Node.PROCESS_MODE_DISABLED
		for node in Extras.children(group, "reflection"):
			_add_reflection(node)


## A piece's, a mirror's, a fixture's or a prop's. Null if there is none.
func node_named(id: String) -> Node3D:
	if _by_id.has(id):
		return _by_id[id].node
	for body in bodies:
		var fixtures := Extras.children(body.node, "fixture")
		for group in Extras.children(body.node, "props"):
			fixtures.append_array(Extras.children(group, "prop"))
		for fixture in fixtures:
			if Extras.of(fixture).get("id") == id:
				return fixture
	return null


func body_of(part: int) -> Body:
	return _by_id[_board.tables.parts[part].id]


## The node at which that stage's flag stands.
func goal_of(stage: int) -> Node3D:
	return _goals[stage]


## Null if it stands still.
func carrier_of_goal(stage: int) -> Body:
	var parent := _goals[stage].get_parent()
	return null if parent == root else _by_id[Extras.of(parent).id]


## From cells to the game's world.
func to_world() -> Transform3D:
	return root.global_transform.scaled_local(Vector3.ONE * cell_size)


## Null if the player cannot take hold of it.
func hold_on(body: Body, state: State) -> Hold:
	var hold := Hold.of(_board, state, body.part)
	return hold if hold and (hold.carrier == Board.NONE or body_of(hold.carrier).takes_a_rider) else null


## What has moved the body from where that state has it to where it is drawn.
func drift_of(body: Body, state: State) -> Transform3D:
	return body.pose * body.pose_in(state).affine_inverse()


func show(moment: Moment) -> void:
	for body in bodies:
		# What never changes is set up once.
		if body.part != Board.NONE or images.is_empty():
			_show_body(body, moment)
		_show_plates(body, moment)
	_show_reflections()
	look.turn_to(moment.quarters)
	mirrors.describe(look.uniforms)
	look.uniforms.put(&"to_cells", to_world().affine_inverse())


## Null lights none.
func light(lit: Body) -> void:
	for body in bodies:
		for drawing: BodyNodes in _drawings[body] if body.is_mover else []:
			drawing.light(HIGHLIGHT if body == lit else 0.0)


func _show_body(body: Body, moment: Moment) -> void:
	var eased := smoothstep(0, 1, moment.share)
	var from := body.stance_in(moment.before)
	var to := body.stance_in(moment.after)
	if from == to:
		var shift: Vector4 = moment.shifts.get(body.part, Vector4.ZERO)
		body.place(moment.before, shift)
	else:
		body.place_between(moment.before, moment.after, eased)
	var grip := lerpf(_grip_in(body, moment.before), _grip_in(body, moment.after), moment.share)
	for drawing: BodyNodes in _drawings[body]:
		drawing.follow_body()
		drawing.paint(from.paint, to.paint, eased)
		drawing.extend_grip(grip)


## 1 if it is out. Coming, going and winning leave it as it is.
func _grip_in(body: Body, state: State) -> float:
	var stance := body.stance_in(state)
	if not body.is_mover or stance.absent or body.part == Board.NONE:
		return 0 if stance.locked else 1
	var unwon := state.with_place(state.place)
	unwon.stage = 0
	return 1 if hold_on(body, unwon) else 0


func _show_plates(body: Body, moment: Moment) -> void:
	for index in _board.tables.plates.size():
		# It is down well before its changes are done.
		var down := lerpf(moment.before.plates[index], moment.after.plates[index], minf(3 * moment.share, 1))
		for drawing: BodyNodes in _drawings[body]:
			drawing.press(_board.tables.plates[index].id, down)


func _show_reflections() -> void:
	images = [Transform3D()]
	for reflection in _reflections:
		var image := Mirrors.image_in(reflection.mirrors)
		var is_there := reflection.mirrors.all(func(mirror: Body) -> bool: return mirror.is_shown)
		# Mirrors in one plane share a reflection.
		reflection.node.visible = is_there and image not in images
		if reflection.node.visible:
			images.append(image)
			reflection.node.transform = Transform3D(image.basis, image.origin * cell_size)
			Mirrors.describe_image(image, reflection.uniforms.put)


func _add_goals(parent: Node3D) -> void:
	for goal in Extras.children(parent, "goal"):
		var number: int = Extras.of(goal).stage
		_goals[number - 1] = goal


func _add_reflection(node: Node3D) -> void:
	var reflection := Reflection.new()
	reflection.node = node
	for id: String in Extras.of(node).mirrors:
		reflection.mirrors.append(_by_id[id])
	for twin in Extras.children(node, "twin"):
		var body := _by_id[Extras.of(twin).source]
		_drawings[body].append(BodyNodes.new(body, twin, look, bodies.find(body), reflection.uniforms, cell_size))
	_reflections.append(reflection)
