package koban.stream;

import koban.live.ground.HidingGround;
import koban.map.TileMap;
import koban.stream.host.HuntHost;

/** Hosts for the tests of other packages. */
public final class Hosts {
    private Hosts() {}

    /** As a playtest has it, with a chat log that no one reads. */
    public static HuntHost of(TileMap map, long seed) {
        return HuntHost.forgetful(HidingGround.of(map), seed, new ChatLog());
    }
}
