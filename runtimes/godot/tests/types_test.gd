extends "suite.gd"
## The game's own kinds of fixture and types of piece.

var _heard: Array[String]


func test_arrivals_come_in_order_and_riding_brings_none() -> void:
	_open_and_listen("treasury")
	await expect_win("treasury")
	expect_equal(_heard, [
		"welcome", "x 1", "pearl", "x 2", "x 3", "cargo", "moved", "x 4", "plate", "prize", "x 5", "crown", "stage",
	], "the signals")


func test_a_walker_that_sets_off_by_itself_arrives_on_its_way() -> void:
	_open_and_listen("gallery")
	await player.rest()
	expect_equal(_heard, ["x 1", "first", "x 2", "x 3", "second", "chime", "x 4", "stage"], "the signals")


func test_an_arrival_waits_until_it_shows() -> void:
	open("treasury")
	var frames: Dictionary[String, int] = {}
	var note := func(id: String) -> void: frames[id] = Engine.get_process_frames()
	level.arrived.connect(note.unbind(3))
	level.plate.connect(note.unbind(1))
	await expect_win("treasury")
	expect(frames["prize"] - frames["seal"] >= 15, "the plate's changes to play out first")
	expect(frames["cargo"] - frames["pearl"] >= 12, "two steps to lie between two gems")


func test_undoing_and_restoring_signal_nothing() -> void:
	_open_and_listen("treasury")
	await player.walk(Vector3i(1, 0, 0))
	var saved := level.save()
	await player.walk(Vector3i(2, 0, 0))
	_heard.clear()
	level.undo()
	await player.rest()
	level.load_file(path_of("treasury.glb"))
	level.restore(saved)
	await player.rest()
	expect_equal(_heard, [], "the signals")
	await player.walk(Vector3i(0, 0, 0))
	level.restart()
	await player.rest()
	expect_equal(_heard, ["x 0", "welcome", "welcome"], "the signals of a step back and a restart")


func test_fixtures_and_pieces_are_listed_with_their_nodes_and_values() -> void:
	open("treasury")
	var told: Array[Array] = []
	level.arrived.connect(func(...arguments: Array) -> void: told.append(arguments))
	await player.walk(Vector3i(1, 0, 0))
	var pearl := level.fixtures("gem")[0]
	expect_equal(told[-1], ["pearl", "gem", {"worth": 5.0, "cursed": false}, level.node_of("pearl")], "the arrival")
	expect_equal([pearl.id, pearl.kind, pearl.values, pearl.node], told[-1], "the first gem")
	expect_equal(pearl.node.global_position, Vector3(1.5, 1, 0.5), "its position")
	expect(pearl.node is not VisualInstance3D and pearl.node.get_child_count() == 0, "nothing to be drawn for it")
	expect_equal([level.fixtures().size(), level.fixtures("gem").size(), level.pieces().size()], [5, 4, 4], "counts")
	var ferry := level.pieces("surface")[0]
	expect_equal([ferry.id, ferry.values, ferry.node], ["ferry", {"sound": "wood"}, level.node_of("ferry")], "a piece")
	var ids := level.types().map(func(type: Dictionary) -> String: return type.id)
	expect_equal(ids, ["gem", "cue", "surface"], "the types")


func test_a_listener_may_load_another_level() -> void:
	_open_and_listen("gallery")
	level.arrived.connect(func(id: String, ..._others: Array) -> void:
		if id == "second":
			level.load_file(path_of("11-the-ferry.glb")))
	await player.rest()
	expect_equal(_heard[-1], "second", "the last signal")
	expect(level.fixtures().is_empty(), "the new level to have no fixtures")


func _open_and_listen(level_name: String) -> void:
	open(level_name)
	level.arrived.connect(_heard.append.unbind(3))
	level.stepped.connect(func(_from: int, to: int) -> void: _heard.append("x %d" % level.game.tables.places[to].at.x))
	level.moved.connect(func(_move: SightlineAction) -> void: _heard.append("moved"))
	level.plate.connect(_heard.append.bind("plate").unbind(2))
	level.stage.connect(_heard.append.bind("stage").unbind(1))
