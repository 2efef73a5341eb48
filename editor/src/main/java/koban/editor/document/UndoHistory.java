package koban.editor.document;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Every step taken on a map, without limit: maps share what they have in common, so a step costs what it changed. */
final class UndoHistory {
    record Step(String name, EditState before, EditState after) {}

    private final List<Step> steps = new ArrayList<>();
    private int done;
    private boolean lastStepOpen;

    void add(Step step) {
        steps.subList(done, steps.size()).clear();
        steps.add(step);
        done++;
        lastStepOpen = false;
    }

    /** Folds a step into the last one if that is still open and has the same name. */
    void extend(Step step) {
        Step whole = step;
        if (lastStepOpen && steps.get(done - 1).name().equals(step.name())) {
            whole = new Step(step.name(), steps.remove(--done).before(), step.after());
        }
        lastStepOpen = false;
        if (!whole.before().map().equals(whole.after().map())) {
            add(whole);
            lastStepOpen = true;
        }
    }

    void amend(UnaryOperator<EditState> change) {
        steps.replaceAll(step -> new Step(step.name(), change.apply(step.before()), change.apply(step.after())));
    }

    void closeLastStep() {
        lastStepOpen = false;
    }

    /** Goes to where this many steps are done, which must differ from now. */
    EditState goTo(int count) {
        EditState reached =
                count < done ? steps.get(count).before() : steps.get(count - 1).after();
        done = count;
        lastStepOpen = false;
        return reached;
    }

    int done() {
        return done;
    }

    int size() {
        return steps.size();
    }

    String name(int index) {
        return steps.get(index).name();
    }
}
