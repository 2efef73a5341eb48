package koban.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import koban.fields.Kinds;
import koban.map.Feature;
import koban.map.FeatureKind;
import koban.rules.action.Action;
import koban.rules.action.ActionKind;
import koban.rules.event.Event;
import koban.rules.event.EventKind;
import org.junit.jupiter.api.Test;

class KindsTest {
    @Test
    void everyKindHasItsRecord() {
        assertThat(EventKind.values()).hasSameSizeAs(Event.class.getPermittedSubclasses());
        assertThat(ActionKind.values()).hasSameSizeAs(Action.class.getPermittedSubclasses());
        assertThat(FeatureKind.values())
                .hasSameSizeAs(Feature.class.getPermittedSubclasses())
                .allMatch(kind -> kind.usual().kind() == kind);
        assertThat(new Action.PickBlind().kind()).isEqualTo(ActionKind.PICK_BLIND);
    }

    @Test
    void noTwoFeaturesShareALetter() {
        assertThat(FeatureKind.values()).extracting(FeatureKind::letter).doesNotHaveDuplicates();
    }

    @Test
    void aRecordWithoutItsKindIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Kinds<>(Action.class, Status.class))
                .withMessageStartingWith("No enum constant koban.rules.Status.");
    }
}
