extends Node
## Plays what the command line names: an exported project's folder or its game.json, one level, or else the sample.
## It loads the add-on late, so that it also runs in a fresh clone, where Godot has imported nothing yet.

const CommandLine := preload("../command_line.gd")
const SAMPLE := "res://demo/through-the-glass.glb"
const SPRITES := "res://addons/sightline/sprites"
const SPRITE_SCALE := 4.0

var _stand_ins: Array[Texture2D] ## Godot's cache keeps only what is in use.


func _ready() -> void:
	var arguments := Array(OS.get_cmdline_user_args())
	var unlocks_all := "--all" in arguments
	arguments.erase("--all")
	var is_imported := DirAccess.dir_exists_absolute("res://.godot/imported")
	if not is_imported:
		_stand_in_for_sprites()
	if arguments.size() > 1:
		printerr("Usage: godot --path runtimes/godot -- [FOLDER | game.json | LEVEL.glb] [--all]")
		get_tree().quit(2)
	elif arguments:
		_play(CommandLine.path_of(str(arguments[0])), unlocks_all)
	elif is_imported:
		add_child((load("res://demo/demo.tscn") as PackedScene).instantiate())
	else:
		_play(ProjectSettings.globalize_path(SAMPLE), false)


func _play(path: String, unlocks_all: bool) -> void:
	var arcade: Node = (load("res://demo/arcade.gd") as GDScript).new()
	arcade.set(&"unlocks_all", unlocks_all)
	add_child(arcade)
	# With no window, nobody can read the message or close it.
	if not arcade.call(&"play", path) and DisplayServer.get_name() == "headless":
		get_tree().quit(2)


func _stand_in_for_sprites() -> void:
	for file in DirAccess.get_files_at(SPRITES):
		if file.get_extension() == "svg":
			var image := Image.new()
			image.load_svg_from_buffer(FileAccess.get_file_as_bytes(SPRITES.path_join(file)), SPRITE_SCALE)
			image.fix_alpha_edges()
			image.generate_mipmaps()
			_stand_ins.append(ImageTexture.create_from_image(image))
			_stand_ins[-1].take_over_path(SPRITES.path_join(file))
