extends RefCounted
## Plays a level by input events alone. It looks into the add-on only to find a pixel at which a thing shows.

const Body := preload("../addons/sightline/view/body.gd")
const Hold := preload("../addons/sightline/logic/hold.gd")
const Picker := preload("../addons/sightline/play/picker.gd")
const Pointer := preload("pointer.gd")
const Posture := preload("../addons/sightline/play/posture.gd")
const Tables := preload("../addons/sightline/logic/tables.gd")
const MOST_FRAMES := 2000

var pointer: Pointer
var prefers_reflections := false
var reflections_used := 0

var _level: SightlineLevel


func _init(level: SightlineLevel) -> void:
	_level = level
	pointer = Pointer.new(level.get_tree())


func rest() -> void:
	for frame in MOST_FRAMES:
		await _level.get_tree().process_frame
		if _level.is_at_rest():
			return


## Takes the steps of a plan from `check --json`. Returns what went wrong, or "".
func follow(steps: Array) -> String:
	await rest()
	for step: Dictionary in steps:
		var turn: int = step.get("view", step.get("turn", 0))
		var notches: int = step.get("notches", 0)
		var is_done: bool
		if step.has("walk"):
			is_done = await walk(Tables.cell_of(step.walk), Tables.SIDES[step.side])
		elif step.has("view"):
			is_done = await turn_view(turn)
		else:
			var offset := Tables.cell_of(step.get("offset", [0, 0, 0]))
			is_done = await drag(SightlineAction.drag(str(step.id), offset, turn, notches))
		if not is_done:
			return "%s failed" % step
	return ""


## Where the place is hidden, it clicks the furthest on the way that is not.
func walk(cell: Vector3i, up := Vector3i.UP) -> bool:
	var game := _level.game
	var route := game.board.route(game.state, [game.tables.place_of(cell, up)])
	var arrivals: Array[int] = []
	var note := func(_from: int, to: int) -> void: arrivals.append(to)
	for index in range(route.size() - 1, 0, -1):
		var pixel := pixel_of_place(route[index])
		if pixel.is_finite():
			_level.stepped.connect(note)
			await pointer.click(pixel)
			await rest()
			_level.stepped.disconnect(note)
			return route[index] in arrivals and (route[-1] in arrivals or await walk(cell, up))
	return false


func turn_view(turn: int) -> bool:
	var quarters := wrapi(turn - _level.game.board.view_of(_level.game.state), -1, 3)
	var width := _level.get_viewport().get_visible_rect().size.x
	var from := Vector2(width * (0.02 if quarters > 0 else 0.98), 200)
	await pointer.press(from)
	await pointer.move(from + Vector2(width / 3 * quarters, 0))
	await pointer.release()
	await rest()
	return _level.game.board.view_of(_level.game.state) == turn


func drag(action: SightlineAction) -> bool:
	var made: Array[SightlineAction] = []
	_level.moved.connect(made.append, CONNECT_ONE_SHOT)
	await carry(action)
	await pointer.release()
	await rest()
	return made and made[0].offset == action.offset and made[0].turn == action.turn and made[0].id == action.id


## Drags the mover there notch by notch, and does not let go.
func carry(action: SightlineAction) -> void:
	var body: Body = _level._scenery._by_id[action.id]
	var grasp := grasp_on(body)
	if not grasp:
		return
	var start := _level.game.state
	var held := body.pose.affine_inverse() * grasp.point
	var shift := Vector4.ZERO
	await pointer.press(_level.pixel_of(grasp.image * grasp.point))
	for notch in _notches_of(action, body):
		if pointer.is_shifted != (notch.y != 0):
			await pointer.shift(notch.y != 0)
		for part in 2:
			shift += notch / 2
			await pointer.move(_level.pixel_of(grasp.image * (body.pose_in(start, shift) * held)))
	if pointer.is_shifted:
		await pointer.shift(false)


## Not finite if it does not show.
func pixel_of_place(place: int) -> Vector2:
	var feet := Posture.resting_on(_level.game.board, _level.game.state, place).feet
	for image in _images():
		var pixel := _level.pixel_of(image * feet)
		var ray := _level._framing.ray_at(pixel)
		var hit := _level._hand._picker.surface_on(ray)
		var is_goal := _level.game.board.has_goal(_level.game.state, place)
		var is_flag := _level._figures.is_flag_on(ray)
		if is_goal if is_flag else hit and hit.point.distance_to(feet) < 0.45:
			reflections_used += int(image != Transform3D())
			return pixel
	return Vector2.INF


func grasp_on(body: Body) -> Picker.Hit:
	var corners := (body.node as MeshInstance3D).mesh.get_faces()
	for image in _images():
		for first in range(0, corners.size(), 3):
			# The line of sight to the exact middle of a triangle often grazes another block's edge.
			var middle := corners[first].lerp(corners[first + 1], 0.43).lerp(corners[first + 2], 0.29)
			middle /= _level._scenery.cell_size
			var hit := _level._hand._picker.mover_on(_level._framing.ray_to(image * (body.pose * middle)))
			var has_leverage := not body.axis or middle.slide(body.axis).length() > 0.45
			if hit and hit.body == body and has_leverage and hit.point.distance_to(body.pose * middle) < 0.01:
				reflections_used += int(image != Transform3D())
				return hit
	return null


func _images() -> Array[Transform3D]:
	var images: Array[Transform3D] = _level._scenery.images.duplicate()
	if prefers_reflections:
		images.reverse()
	return images


## The shortest way there that the rules allow, or else that of the gears' count.
func _notches_of(action: SightlineAction, body: Body) -> Array[Vector4]:
	var hold := _level._scenery.hold_on(body, _level.game.state)
	var ways: Dictionary[Object, Array] = {hold.start: []}
	var open: Array[Hold.Dragged] = [hold.start]
	var seen := {}
	for from in open:
		for next in hold.next(from):
			var reached := hold.action_for(next)
			var slid := reached.offset - hold.action_for(from).offset
			var notch := Vector4(slid.x, slid.y, slid.z, 0 if slid else next.notches - from.notches)
			ways[next] = ways[from] + [notch]
			if reached.offset == action.offset and reached.turn == action.turn and action.notches in [0, reached.notches]:
				return Array(ways[next], TYPE_VECTOR4, &"", null)
			if not seen.has([reached.offset, reached.turn, reached.notches]):
				seen[[reached.offset, reached.turn, reached.notches]] = true
				open.append(next)
	return []
