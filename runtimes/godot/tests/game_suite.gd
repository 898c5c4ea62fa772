extends "suite.gd"
## For suites that play a whole game. Each test begins with no progress.

## Holds First illusion, which wins itself, The ferry and The lift.
var folder := path_of("tide/godot")


func _init() -> void:
	if DirAccess.dir_exists_absolute("user://sightline"):
		for file in DirAccess.get_files_at("user://sightline"):
			DirAccess.remove_absolute("user://sightline".path_join(file))


func exported_game() -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string(folder.path_join("game.json")))


## Writes another list of levels beside the exported one, and returns its path.
func write_game(text: String) -> String:
	FileAccess.open(folder.path_join("other.json"), FileAccess.WRITE).store_string(text)
	return folder.path_join("other.json")


func game_with(changes: Dictionary) -> String:
	return write_game(JSON.stringify(exported_game().merged(changes, true)))


## The exported entry of that level, with changes.
func entry(index: int, changes := {}) -> Dictionary:
	var exported: Dictionary = exported_game().levels[index]
	return exported.merged(changes, true)
