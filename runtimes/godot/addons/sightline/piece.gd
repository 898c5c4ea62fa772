class_name SightlinePiece
extends RefCounted
## A piece, with what the designer has said of it.

var id: String
var type: String ## Empty if it has none.
var values: Dictionary ## By the ids of their fields.
var node: Node3D
