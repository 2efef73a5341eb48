package koban.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import koban.geometry.Pos;
import koban.live.Hunts;
import koban.live.LiveHunt;
import koban.map.TestMaps;
import koban.player.sound.Sound;
import koban.stream.chat.ChatLine;
import koban.stream.host.HuntHost;
import koban.stream.host.Programme;
import org.junit.jupiter.api.Test;

class ShowSoundsTest {
    @Test
    void aJoinTheCountdownTheStartTheLightAndTheEndingAreEachHeardOnce() {
        HuntHost host = Hosts.of(Hunts.oneChestAt(new Pos(14, 0), 20, TestMaps.draw("S..............")), 1);
        List<Sound> heard = new ArrayList<>();
        host.repeatAfter(7);
        host.hear(ChatLine.local("ann", "!lw join"));

        for (int tick = 0; tick < 9 * LiveHunt.TICKS_PER_SECOND; tick++) {
            Programme before = host.programme();
            if (before.hunt().running()) {
                host.hear(ChatLine.local("ann", "!lw go east"));
            }
            host.tick();
            ShowSounds.between(before, host.programme()).ifPresent(heard::add);
        }

        Sound count = Sound.WARNING;
        assertThat(heard)
                .containsExactly(
                        Sound.WARMER, count, count, count, count, count, Sound.GONG, Sound.PORTAL, Sound.VICTORY);
    }
}
