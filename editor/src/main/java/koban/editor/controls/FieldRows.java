package koban.editor.controls;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import koban.editor.operations.EditRefused;
import koban.fields.ChoiceType;
import koban.fields.ColorType;
import koban.fields.Field;
import koban.fields.FieldType;
import koban.fields.Fields;
import koban.fields.FlagType;
import koban.fields.PictureListType;
import koban.fields.PictureType;
import koban.fields.Range;
import koban.fields.SpanType;
import koban.fields.TextType;
import koban.fields.WholeType;
import koban.format.MapYaml;
import koban.format.writing.Canonical;
import koban.geometry.Area;
import koban.map.Backdrop;
import koban.map.LandmarkLook;
import org.jspecify.annotations.Nullable;

/** Fills a form with a row for each declared field. A row edits its field in several records at once, where there are. */
public final class FieldRows<R> {
    /** Applies a change to the records, and is told the label of what changed. */
    public interface Changer<R> {
        void change(String label, UnaryOperator<R> change);
    }

    private final Form form;
    private final Supplier<Area> map;
    private final Supplier<List<R>> records;
    private final Changer<R> changer;
    private final Map<Field<?, ?>, Runnable> ownRows = new HashMap<>();
    private final Map<Field<?, ?>, Supplier<String>> notes = new HashMap<>();

    /** {@code map} is where positions must lie. */
    public FieldRows(Form form, Supplier<Area> map, Supplier<List<R>> records, Changer<R> changer) {
        this.form = form;
        this.map = map;
        this.records = records;
        this.changer = changer;
    }

    /** Gives a field rows of its own in place of those of its type. */
    public FieldRows<R> instead(Field<?, ?> field, Runnable addRows) {
        ownRows.put(field, addRows);
        return this;
    }

    /** Puts a line under a field that says what it leads to. */
    public FieldRows<R> note(Field<?, ?> field, Supplier<String> text) {
        notes.put(field, text);
        return this;
    }

    public void addAll(Fields<R> fields) {
        for (Field<R, ?> field : fields.inForm()) {
            if (!field.heading().isEmpty()) {
                form.section(field.heading());
            }
            ownRows.getOrDefault(field, () -> add(field)).run();
            Supplier<String> note = notes.get(field);
            if (note != null) {
                form.note(note);
            }
        }
    }

    /** Adds the rows that a field's type gives it. */
    @SuppressWarnings("unchecked") // Each branch casts the field to the type that it has just been found to have.
    public <T> void add(Field<R, T> field) {
        FieldType<T> type = field.type();
        if (type instanceof Fields<T> group) {
            group(field, group);
            return;
        }
        form.onlyWhen(() -> records.get().stream().allMatch(field::appliesTo), rows -> {
            if (type instanceof WholeType whole) {
                number(rows, (Field<R, Integer>) field, whole.range());
            } else if (type instanceof SpanType span) {
                span(rows, (Field<R, Range>) field, span.limits());
            } else if (field.fixedDefault() instanceof Boolean || type instanceof FlagType) {
                Field<R, Boolean> flag = (Field<R, Boolean>) field;
                rows.check(field.label(), () -> shared(flag), on -> set(flag, on));
            } else if (type instanceof PictureType) {
                Field<R, String> path = (Field<R, String>) field;
                PictureBox.forPaths(
                        line(rows, field), false, () -> shared(path), paths -> setAndShow(path, paths.get(0)));
            } else if (type instanceof PictureListType) {
                Field<R, List<String>> paths = (Field<R, List<String>>) field;
                PictureBox.forPaths(
                        line(rows, field),
                        true,
                        () -> Optional.ofNullable(shared(paths))
                                .map(all -> all.get(0))
                                .orElse(null),
                        all -> setAndShow(paths, all));
            } else if (type instanceof Backdrop.Type) {
                backdrop(rows, (Field<R, Backdrop>) field);
            } else if (type instanceof ChoiceType<T> choice) {
                choice(rows, field, choice);
            } else {
                text(rows, field);
            }
            rows.explain(field.help());
        });
    }

    public <T> void set(Field<R, T> field, @Nullable T value) {
        changer.change(field.label(), record -> field.with(record, value));
    }

    private <T> void setAndShow(Field<R, T> field, T value) {
        set(field, value);
        form.refresh();
    }

    /** The box holds only the path; where it lies is set by fitting the grid. */
    private void backdrop(Form rows, Field<R, Backdrop> field) {
        Supplier<@Nullable String> path =
                () -> Optional.ofNullable(shared(field)).map(Backdrop::image).orElse(null);
        JTextField box = rows.text(Backdrop.IMAGE.label(), () -> Objects.toString(path.get(), ""), text -> {
            Backdrop old = Objects.requireNonNullElse(shared(field), new Backdrop(text));
            set(field, text.isBlank() ? null : Backdrop.IMAGE.with(old, text.strip()));
        });
        box.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, field.absence());
        PictureBox.forBackdrop(rows, box, path);
    }

    private <G> void group(Field<R, G> field, Fields<G> group) {
        Function<R, G> part = record -> Objects.requireNonNullElseGet(
                field.of(record), () -> group.defaults().build());
        FieldRows<G> rows = new FieldRows<>(
                form,
                map,
                () -> records.get().stream().map(part).toList(),
                (label, change) ->
                        changer.change(field.label(), record -> field.with(record, change.apply(part.apply(record)))));
        rows.ownRows.putAll(ownRows);
        rows.notes.putAll(notes);
        rows.addAll(group);
    }

    private void number(Form rows, Field<R, Integer> field, Range range) {
        if (field.isOptional()) {
            rows.optionalNumber(field.label(), range, () -> hint(field), () -> shared(field), n -> set(field, n));
        } else {
            rows.number(field.label(), range, () -> shared(field), n -> set(field, n));
        }
    }

    private void span(Form rows, Field<R, Range> field, Range limits) {
        Supplier<Range> now = () -> Objects.requireNonNullElse(shared(field), limits);
        rows.number(
                "Fewest",
                limits,
                () -> now.get().min(),
                n -> set(field, new Range(n, Math.max(n, now.get().max()))));
        rows.number("Most", limits, () -> now.get().max(), n -> {
            if (n < now.get().min()) {
                throw new EditRefused(
                        "The most cannot be below the fewest, " + now.get().min() + ".");
            }
            set(field, new Range(now.get().min(), n));
        });
    }

    private <T> void choice(Form rows, Field<R, T> field, ChoiceType<T> type) {
        List<String> words = new ArrayList<>(type.words());
        if (field.isOptional()) {
            words.add(field.absence());
        }
        JComboBox<String> box = rows.choice(
                field.label(),
                words,
                () -> {
                    T value = shared(field);
                    return isMixed(field) || (value == null && !field.isOptional())
                            ? -1
                            : value == null
                                    ? type.values().size()
                                    : type.values().indexOf(value);
                },
                index -> set(field, index < type.values().size() ? type.values().get(index) : null));
        if (type.values().equals(LandmarkLook.all())) {
            LandmarkCells.drawIn(box);
        }
    }

    private <T> void text(Form rows, Field<R, T> field) {
        if (field.type() == TextType.PROSE) {
            rows.lines(field.label(), () -> shown(field), text -> setTyped(field, text));
        } else if (field.type() instanceof ColorType) {
            ColorRows.add(rows, line(rows, field), () -> (Integer) shared(field));
        } else {
            line(rows, field);
        }
    }

    /** Adds a text box for a field, for the caller to dress. */
    public <T> JTextField line(Field<R, T> field) {
        return line(form, field);
    }

    private <T> JTextField line(Form rows, Field<R, T> field) {
        JTextField box = rows.text(field.label(), () -> shown(field), text -> setTyped(field, text));
        rows.watch(() -> box.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, hint(field)));
        return box;
    }

    private <T> String shown(Field<R, T> field) {
        T value = shared(field);
        if (value == null) {
            return "";
        }
        return field.type() instanceof FieldType.Textual<T> type
                ? type.show(value)
                : Canonical.line(field.type().write(value));
    }

    private <T> void setTyped(Field<R, T> field, String text) {
        set(field, field.isOptional() && text.isBlank() ? null : parse(field, text));
    }

    private <T> T parse(Field<R, T> field, String text) {
        if (field.type() instanceof FieldType.Textual<T> type) {
            return type.parse(type instanceof TextType prose && prose.isProse() ? text : text.strip());
        }
        T value = MapYaml.readValue(field, text, map.get());
        if (value == null) {
            throw new EditRefused(field.help());
        }
        return value;
    }

    private String hint(Field<R, ?> field) {
        return isMixed(field) ? "mixed" : field.absence();
    }

    private boolean isMixed(Field<R, ?> field) {
        return records.get().stream().map(field::of).distinct().limit(2).count() > 1;
    }

    /** The value that all the records have, or null where they differ. */
    private <T> @Nullable T shared(Field<R, T> field) {
        List<R> all = records.get();
        return all.isEmpty() || isMixed(field) ? null : field.of(all.get(0));
    }
}
