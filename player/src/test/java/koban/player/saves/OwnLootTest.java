package koban.player.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import koban.content.Effect;
import koban.content.Item;
import koban.player.levels.Origin;
import koban.rules.gear.Loadout;
import koban.store.JsonStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnLootTest {
    @Test
    void recordsKeepOwnItemsWholeAndPileUpNoCopies(@TempDir Path folder) throws IOException {
        Item knife = new Item("relic", Item.Kind.COMPONENT, "Knife", Effect.ATTACK, 4, "", "art/knife.png");
        Item charm = new Item("relic", Item.Kind.ARTIFACT, "Charm", Effect.WARD, 30, "Warm.", null);
        Origin map = new Origin(Origin.Kind.FILE, "three.yaml");
        JsonStore<Records> store = Records.storeAt(folder.resolve("records.json"));

        store.save(Records.NONE.withLoadout(map, new Loadout(List.of(knife, charm), 0, 0, 0)));
        Records replayed = store.load().value().orElseThrow().withLoadout(map, new Loadout(List.of(charm), 0, 0, 0));

        assertThat(replayed.loadoutFor(map).orElseThrow().items()).containsExactly(knife, charm);
    }
}
