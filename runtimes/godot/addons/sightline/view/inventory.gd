extends RefCounted
## A level's fixtures and pieces, with their nodes and the values of the game's own types.

const Extras := preload("extras.gd")
const Fixture := preload("../fixture.gd")
const Piece := preload("../piece.gd")
const Tables := preload("../logic/tables.gd")

var types: Array[Dictionary]
var fixtures: Dictionary[String, Fixture] ## By their ids, in the order of the tables.
var pieces: Array[Piece]


func _init(root: Node3D, tables: Tables) -> void:
	var defined: Array = Extras.of(root).get("types", [])
	types.assign(defined)
	var nodes: Dictionary[String, Node3D] = {}
	for node in Extras.children(root, "piece"):
		_add_piece(node)
		for child in Extras.children(node, "fixture"):
			nodes[Extras.of(child).id] = child
	for listed in tables.fixtures:
		var fixture := Fixture.new()
		fixture.id = listed.id
		fixture.kind = listed.kind
		fixture.values = listed.values
		fixture.node = nodes.get(listed.id)
		fixtures[listed.id] = fixture


func _add_piece(node: Node3D) -> void:
	var extras := Extras.of(node)
	var piece := Piece.new()
	piece.id = extras.id
	piece.type = extras.get("type", "")
	piece.values = extras.get("values", {})
	piece.node = node
	pieces.append(piece)
