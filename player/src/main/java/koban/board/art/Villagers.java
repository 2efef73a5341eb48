package koban.board.art;

import java.util.List;
import java.util.Map;

/** A live hunt's crowd: a few heads in many colours. Those with neighbouring numbers differ in robe and head. */
final class Villagers {
    private static final int KINDS = 180;
    private static final List<String> HEADS = List.of("straw-hat", "cap", "topknot", "buns", "headband");
    private static final int[] SKINS = {0xf8d0a4, 0xdca672, 0xa9714a};
    private static final int[] ROBES = {
        0xd5482f, 0x3f88c5, 0xf7c53f, 0x2f8f62, 0x8e5cb5, 0xf08a3c, 0x46c2c0, 0xec7fb0, 0xa4c43c, 0x34467e, 0xfff6df,
        0x96302c
    };

    private Villagers() {}

    static Picture picture(int number) {
        int kind = Math.floorMod(number, KINDS);
        int robe = ROBES[kind % ROBES.length];
        int belt = Hues.isLight(robe) ? Hues.BARK : Hues.CREAM;
        int skin = SKINS[(kind + kind / 60) % SKINS.length];
        return new Picture(
                "villagers/" + HEADS.get(kind % HEADS.size()), Map.of("robe", robe, "belt", belt, "skin", skin));
    }
}
