class_name SightlineFixture
extends RefCounted
## A fixture that is no plate, door or prop. Nothing is drawn for it.

var id: String
var kind: String
var values: Dictionary ## By the ids of their fields. Read only.
var node: Node3D ## Empty, at the middle of the side that the fixture lies on.
