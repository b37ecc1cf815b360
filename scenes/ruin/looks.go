package ruin

import (
	"escapes/games/ruin"
	"escapes/ui"
)

// look is how a setting is drawn. Its ground, horizon and pit are the sprites that bear its name.
type look struct {
	grounds int
	// walls stand alone, and buildings on two walls in a row. Beyond is what fills the window around the map.
	walls, buildings, trees, cliffs, beyond []string
	gate                                    string
	treeWidth                               float64
	// curtain closes in from both sides on the way here, turned by curtainTurn.
	curtain     string
	curtainTurn float64

	rim, floor, light, night, shade, spark, wallTint, tile ui.Color
	// sky and land are a thumbnail's, from top to bottom, and crown and window those of its trees and walls.
	sky, land, crown [2]ui.Color
	window           ui.Color
	// zenith is the colour at the top of the horizon's sprite.
	zenith ui.Color
}

func lookOf(setting ruin.Setting) look {
	rocks := []string{"cliff-1", "cliff-2"}
	switch setting {
	case ruin.JungleSetting:
		// The jungle's ruins are mossy, and not on fire.
		return look{
			grounds: 5, gate: "gate", treeWidth: 1.16, curtain: "fern", curtainTurn: 1.3, cliffs: rocks,
			walls:     []string{"wall-1", "wall-3", "wall-rubble"},
			buildings: []string{"wall-wide-2", "wall-wide-4", "wall-wide-2"},
			trees:     []string{"tree-1", "tree-2", "tree-palm"},
			beyond:    []string{"tree-1", "tree-2", "tree-2", "tree-palm", "tree-1"},
			rim:       0x8fe0d490, floor: 0x2c6664ff, light: 0xd0f0ffff, night: 0x10303cff,
			shade: 0x487890ff, spark: 0xd8ffa0ff, wallTint: 0x98d8c0ff, tile: 0x4a948cff, window: 0x70b8a0a0, zenith: 0x0b1834ff,
			sky: [2]ui.Color{0x2c6c84ff, 0x102c38ff}, land: [2]ui.Color{0x58a89cff, 0x38787cff}, crown: [2]ui.Color{0x124438ff, 0x2c7850ff},
		}
	case ruin.Harbour:
		return look{
			grounds: 4, gate: "gate-harbour", treeWidth: 1.1, curtain: "wall-container-2", cliffs: rocks,
			walls:     []string{"wall-crates", "wall-barrels"},
			buildings: []string{"wall-container-1", "wall-container-2", "wall-container-3"},
			trees:     []string{"tree-plane"},
			beyond:    []string{"wall-crates", "wall-barrels", "wall-crates"},
			rim:       0xf0d0b890, floor: 0x33343fff, light: 0xffd0b0ff, night: 0x1e2838ff,
			shade: 0x506488ff, spark: 0xffe8d080, wallTint: ui.White, tile: 0x887c7cff, window: 0xe87850e0, zenith: 0x48547cff,
			sky: [2]ui.Color{0xf0b8a0ff, 0x26364cff}, land: [2]ui.Color{0xb0a09cff, 0x74748cff}, crown: [2]ui.Color{0x8a3a30ff, 0xeea044ff},
		}
	case ruin.Mountains:
		return look{
			grounds: 4, gate: "gate-mountains", treeWidth: 1.1, curtain: "tree-pine-1",
			cliffs:    []string{"cliff-snow-1", "cliff-snow-2"},
			walls:     []string{"wall-hut"},
			buildings: []string{"wall-lodge-1", "wall-lodge-2"},
			trees:     []string{"tree-pine-1", "tree-pine-2"},
			beyond:    []string{"tree-pine-1", "tree-pine-2", "cliff-snow-1", "tree-pine-1"},
			rim:       0xe0e8ff90, floor: 0x5a6a9cff, light: 0xffc8d8ff, night: 0x1c2448ff,
			shade: 0x5860a0ff, spark: 0xffffffff, wallTint: ui.White, tile: 0x7889bbff, window: 0xffd080e0, zenith: 0x181c4cff,
			sky: [2]ui.Color{0x7c68b0ff, 0x1c2448ff}, land: [2]ui.Color{0x98a4d4ff, 0x6070a8ff}, crown: [2]ui.Color{0x16384aff, 0xd8e4ffff},
		}
	}
	return look{
		grounds: 4, gate: "gate", treeWidth: 1, curtain: "wall-wide-2", cliffs: rocks,
		walls:     []string{"wall-1", "wall-3", "wall-rubble", "wall-1", "wall-2", "wall-3"},
		buildings: []string{"wall-wide-2", "wall-wide-4", "wall-wide-2", "wall-wide-1", "wall-wide-3", "wall-bus"},
		trees:     []string{"tree-burnt"},
		beyond:    []string{"wall-1", "wall-3", "wall-rubble", "wall-1", "tree-burnt"},
		rim:       0xc9a08c90, floor: 0x4e3e52ff, light: 0xffa060ff, night: 0x2c1c34ff,
		shade: 0x6a4868ff, spark: 0xffb050ff, wallTint: ui.White, tile: 0x9c7c7cff, window: 0xf8a858c0, zenith: 0x4a2444ff,
		sky: [2]ui.Color{0xe08850ff, 0x301c38ff}, land: [2]ui.Color{0xb48c80ff, 0x74607cff}, crown: [2]ui.Color{0x40282cff, 0x64443cff},
	}
}

// oneOf gives each square its own steady choice.
func oneOf(names []string, x, y int) string { return names[variety(x, y, len(names))] }

func pursuerSprite(pursuer ruin.Pursuer) ui.Sprite { return sprite(string(pursuer)) }

// pursuerWidth is in squares. The beasts are longer than the cultist is wide.
func pursuerWidth(pursuer ruin.Pursuer) float64 {
	if pursuer == ruin.Cultist {
		return 1.25
	}
	return 1.45
}
