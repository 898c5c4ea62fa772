extends "game_suite.gd"
## Reading game.json, the order of the levels, and saved progress.

var _campaign: SightlineCampaign


func test_levels_unlock_in_order_and_wins_are_kept() -> void:
	_start(folder)
	expect_equal([_campaign.title, _campaign.levels[1].name], ["Low Tide", "The ferry"], "the names")
	expect_equal([_campaign.index_of("levels/2-the-lift.json"), _campaign.index_of("")], [2, -1], "the sources")
	expect_equal(range(-1, 4).filter(_campaign.is_unlocked), [0], "the unlocked levels")
	await _win_the_first()
	_start(folder.path_join("game.json"))
	expect_equal([_wins(), _campaign.onward()], [[0], 1], "the progress")
	expect_equal(range(3).filter(_campaign.is_unlocked), [0, 1], "the unlocked levels")
	_campaign.open(2)
	await expect_win("2-the-lift")
	expect_equal(_campaign.onward(), 1, "the level that is left")
	_campaign.open(1)
	await expect_win("11-the-ferry")
	_campaign.open(2)
	await expect_win("2-the-lift")
	expect_equal(_campaign.onward(), SightlineCampaign.NONE, "the level to go on with")
	_campaign.start_over()
	_start(folder)
	expect_equal([_wins(), _campaign.onward()], [[], 0], "the progress after starting over")


func test_a_listener_learns_of_a_win_however_long_the_frame() -> void:
	_start(folder)
	var heard: Array[int] = []
	level.won.connect(func() -> void: heard.append(_campaign.onward()))
	_campaign.open(1)
	Engine.time_scale = 1000
	await expect_win("11-the-ferry")
	Engine.time_scale = 1
	expect_equal(heard, [2], "the level to go on with")


func test_the_level_in_play_goes_on_unless_it_was_edited() -> void:
	var workshop := entry(1, {"file": "../../workshop.glb"})
	_start(game_with({"levels": [entry(0), workshop]}))
	_campaign.open(1)
	await player.drag(SightlineAction.drag("crate", Vector3i(1, 0, 0)))
	await player.walk(Vector3i(1, 0, 0))
	await player.rest()
	var saved := level.save()
	# A second campaign finds it while the first still runs, as it would after a crash.
	var other := SightlineCampaign.new()
	other.level = level
	add_child(other)
	other.load_game(game_with({"levels": [workshop, entry(0)]}))
	expect(other.onward() == 0 and other.open(0), "the workshop to be in play")
	expect_equal(level.save(), saved, "its state")
	_start(game_with({"levels": [entry(0), entry(1, {"file": "../../changed.glb"})]}))
	expect(_campaign.onward() == 1 and _campaign.open(1), "the edited level to be in play")
	expect_equal([level.moves, level.game.state.place], [0, 0], "its moves and place")


func test_wins_follow_their_levels_through_exports() -> void:
	_start(folder)
	await _win_the_first()
	var moved := {"source": "levels/moved.json"}
	var exports := [
		[[entry(2), entry(1), entry(0)], [2]],
		[[entry(1, {"source": entry(0).source}), entry(0, moved)], [1]],
		[[entry(0, moved.merged({"name": "Renamed"})), entry(1)], [0]],
		[[entry(1)], []],
		[[entry(1), entry(2), entry(0, moved.merged({"name": "Renamed"}))], [2]],
	]
	for export: Array in exports:
		_start(game_with({"levels": export[0]}))
		expect_equal(_wins(), export[1], "the wins in %s" % [export[0]])
	_start(game_with({"name": "High Tide"}))
	expect_equal(_wins(), [], "another game's wins")


func test_progress_that_is_damaged_or_cannot_be_written_stops_nothing() -> void:
	var record := entry(1, {"won": false, "play": {"stances": 5, "fingerprint": []}, "over": "?"})
	for text: String in ["", "{\"levels\": [", "[]", JSON.stringify({"levels": [null, 3, {"won": 1}, record]})]:
		FileAccess.open("user://damaged.json", FileAccess.WRITE).store_string(text)
		_start(folder, "user://damaged.json")
		expect(_wins().is_empty() and _campaign.open(_campaign.onward()), "play to begin with " + text)
	Engine.print_error_messages = false
	_start(folder, "user://damaged.json/progress.json")
	await _win_the_first()
	Engine.print_error_messages = true
	expect(not _campaign.is_saved() and _campaign.is_unlocked(1), "progress to last without its file")


func test_a_game_that_cannot_be_played_says_why() -> void:
	_start(folder)
	_expect_refusal(path_of("tide"), "tide/game.json: There is no such file")
	_expect_refusal(path_of("tide/project.json"), "This is a project")
	_expect_refusal(write_game("{\"format\": "), "damaged")
	_expect_refusal(game_with({"format": 3}), "not a game exported from Sightline")
	_expect_refusal(game_with({"version": 2}), "version 2, and this add-on knows only 1")
	_expect_refusal(game_with({"levels": {}}), "no levels")
	_expect_refusal(game_with({"levels": [entry(0), 7]}), "Level 2 names no file")
	expect(_campaign.open(2) and not _campaign.open(3), "the game before to play on")


func _start(path: String, progress_path := "") -> void:
	use(SightlineLevel.new())
	_campaign = SightlineCampaign.new()
	_campaign.level = level
	_campaign.progress_path = progress_path
	add_child(_campaign)
	expect(_campaign.load_game(path), path + " to load")


func _win_the_first() -> void:
	_campaign.open(0)
	await level.won


func _wins() -> Array:
	return range(_campaign.levels.size()).filter(_campaign.is_won)


func _expect_refusal(path: String, reason: String) -> void:
	var is_loaded := _campaign.load_game(path)
	expect(not is_loaded and _campaign.error.contains(reason), "%s, not: %s" % [reason, _campaign.error])
