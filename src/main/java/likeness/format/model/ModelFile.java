package likeness.format.model;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import likeness.cluster.HardRules;
import likeness.cluster.Linkage;
import likeness.format.file.Json;
import likeness.format.file.Limits;
import likeness.format.file.Origin;
import likeness.format.file.SafeFile;
import likeness.index.LinkType;
import likeness.learn.Domain;
import likeness.learn.Model;
import likeness.learn.ModelKind;
import likeness.learn.Provenance;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.schema.Signature;
import likeness.score.Scorer;
import likeness.score.cosine.CosineModel;
import likeness.score.evidence.EvidenceModel;
import likeness.score.rules.PairRules;
import likeness.text.EnumNames;
import likeness.work.InputException;

/** A {@link Model} as JSON that a person can read. The model's own fields stand at the top level. */
public final class ModelFile {
    private static final int FORMAT = 2;

    private static final Map<ModelKind, Class<? extends Scorer>> KINDS = Map.ofEntries(
            Map.entry(ModelKind.COSINE, CosineModel.class),
            Map.entry(ModelKind.EVIDENCE, EvidenceModel.class),
            Map.entry(ModelKind.RULES, PairRules.class));

    private static final String HARD_RULES = "hard_rules";

    /** The JSON properties that every kind of model has. */
    private static final List<String> SHARED =
            List.of("format", "kind", "threshold", "clustering", "links", "aliases", HARD_RULES, "training");

    static final ObjectMapper MAPPER =
            Json.mapper().setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL));

    private ModelFile() {}

    public static Model read(Path path) {
        return fromJson(readTree(path), Origin.of(path).name());
    }

    static JsonNode readTree(Path path) {
        Origin file = Origin.of(path);
        return Json.readTree(
                MAPPER,
                file,
                Limits.MODEL_BYTES,
                "a model file",
                fault -> damaged(file.name(), Json.describe(fault), fault));
    }

    public static void write(Path path, Model model) {
        writeTree(path, toJson(model));
    }

    static void writeTree(Path path, JsonNode json) {
        SafeFile.write(path, out -> {
            out.write(MAPPER.writeValueAsBytes(json));
            out.write('\n');
        });
    }

    public static ObjectNode toJson(Model model) {
        ObjectNode json = MAPPER.createObjectNode()
                .put("format", FORMAT)
                .put("kind", EnumNames.of(kindOf(model.scorer())))
                .put("threshold", model.threshold())
                .put("clustering", EnumNames.of(model.linkage()))
                .put("links", EnumNames.of(model.linkType()));
        if (!model.aliases().isEmpty()) {
            model.aliases().forEach(json.putObject("aliases")::put);
        }
        if (!model.rules().areNone()) {
            json.set(HARD_RULES, MAPPER.valueToTree(model.rules()));
        }
        json.setAll(MAPPER.<ObjectNode>valueToTree(model.scorer()));
        model.provenance().ifPresent(provenance -> put(json.putObject("training"), provenance));
        return json;
    }

    /** Reads a model from a tree; messages call it by the name. */
    public static Model fromJson(JsonNode json, String name) {
        if (!json.path("format").canConvertToExactIntegral()
                || json.path("format").asLong() < 1) {
            throw new InputException(name + " is not a Likeness model: it has no \"format\" number.");
        }
        if (json.path("format").asLong() > FORMAT) {
            throw new InputException(name + " was saved by a newer Likeness (format " + json.path("format")
                    + "; this one reads format " + FORMAT + "). Update Likeness to open it.");
        }
        if (json.path("kind").asText().equals(RuleFile.KIND)) {
            throw new InputException(
                    name
                            + " holds rules for a table, which match no profiles. Use it with the rules command or the Rules page.");
        }
        try {
            ModelKind kind = EnumNames.parse(
                    ModelKind.class, Setting.KIND.parse(json.path("kind").asText()));
            if (!json.path("threshold").isNumber()) {
                throw new InputException("it has no \"threshold\" number");
            }
            Settings defaults = Settings.of(kind);
            String linkage = json.path("clustering").asText(defaults.text(Setting.CLUSTERING));
            String links = Setting.LINKS.parse(json.path("links").asText(Domain.AUTO));
            return new Model(
                    MAPPER.treeToValue(json.<ObjectNode>deepCopy().remove(SHARED), KINDS.get(kind)),
                    json.path("threshold").asDouble(),
                    EnumNames.parse(Linkage.class, Setting.CLUSTERING.parse(linkage)),
                    links.equals(Domain.AUTO) ? LinkType.ALL : EnumNames.parse(LinkType.class, links),
                    texts(json.path("aliases")),
                    Optional.ofNullable(json.get("training")).map(ModelFile::provenance),
                    hardRules(json));
        } catch (JsonProcessingException e) {
            throw damaged(name, Json.describe(e), e);
        } catch (InputException e) {
            throw damaged(name, String.valueOf(e.getMessage()).replaceFirst("\\.$", ""), e);
        }
    }

    public static ModelKind kindOf(Scorer scorer) {
        return KINDS.entrySet().stream()
                .filter(kind -> kind.getValue().isInstance(scorer))
                .findFirst()
                .orElseThrow()
                .getKey();
    }

    /** A file written by hand may leave out a kind of rule. */
    private static HardRules hardRules(JsonNode json) throws JsonProcessingException {
        ObjectNode rules = MAPPER.valueToTree(HardRules.NONE);
        if (json.get(HARD_RULES) instanceof ObjectNode given) {
            rules.setAll(given);
        } else if (json.has(HARD_RULES)) {
            throw new InputException("its \"" + HARD_RULES + "\" is no object");
        }
        return MAPPER.treeToValue(rules, HardRules.class);
    }

    /** Defaults are written too, so that the run can be repeated after they change. */
    private static void put(ObjectNode json, Provenance provenance) {
        json.put("version", provenance.version())
                .put("data_hash", provenance.dataHash())
                .put("profiles", provenance.profiles());
        provenance.settings().ifPresent(used -> {
            ObjectNode settings = json.putObject("settings");
            for (Setting setting : Setting.values()) {
                if (setting.appliesTo(used.kind())) {
                    settings.put(setting.flag(), used.text(setting));
                }
            }
        });
        ObjectNode signatures = json.putObject("signatures");
        provenance.signatures().forEach((field, signature) -> signatures.put(field, signature.text()));
    }

    private static Provenance provenance(JsonNode json) {
        Map<Setting, String> chosen = new EnumMap<>(Setting.class);
        texts(json.path("settings")).forEach((flag, text) -> chosen.put(Setting.named(flag), text));
        Map<String, Signature> signatures = new TreeMap<>();
        texts(json.path("signatures")).forEach((field, text) -> signatures.put(field, new Signature(text)));
        return new Provenance(
                json.has("settings") ? Optional.of(new Settings(chosen)) : Optional.empty(),
                json.path("data_hash").asText(),
                json.path("profiles").asInt(),
                json.path("version").asText(),
                signatures);
    }

    private static Map<String, String> texts(JsonNode json) {
        Map<String, String> texts = new LinkedHashMap<>();
        json.properties()
                .forEach(field -> texts.put(field.getKey(), field.getValue().asText()));
        return texts;
    }

    static InputException damaged(String name, String fault, Exception cause) {
        return new InputException("The model in " + name + " is damaged: " + fault + ".", cause);
    }
}
