<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.sightline.Sightline</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Sightline</name>
  <summary>Level editor for impossible-geometry puzzles</summary>
  <description>
    <p>
      Levels are made of chiselled blocks, sliding and rotating pieces, and mirrors. Whatever looks joined from the
      player's view can be walked. Sightline shows after every edit whether and how a level can be solved, plays it,
      and exports it as JSON or glTF.
    </p>
  </description>
  <launchable type="desktop-id">sightline.desktop</launchable>
  <provides>
    <binary>sightline</binary>
    <binary>sightline-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
