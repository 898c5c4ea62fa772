extends RefCounted
## One level of a game.

var path: String ## Of its export.
var name: String
var source: String ## Its level file's path in the project, as a field of the type "level" names it.
