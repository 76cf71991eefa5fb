//! The English of rules texts, cut down to a few terms.
//!
//! In each list, spaces part the entries, `_` joins the words of one, and `*` stands for any
//! ending. Words are in lower case, with numbers as figures and with no apostrophe. A plural needs
//! no entry.

/// Words that never change what a rule means.
pub(super) const FILLERS: &str = "a an the of in on to by at from with within into onto along \
    inside across for as is are be been being was must shall should will would do does has have \
    having had contain* hold* it its they them their that this these those which whose what \
    where when if then there here so such also additionally in_addition addition additional \
    finally furthermore moreover note nb please remember respectively each every any anywhere \
    somewhere exactly exact always strictly just simply still well form forms forming formed \
    make makes made comprise* consist* constitute* compose* include includes including indicate \
    indicates indicating show shows showing give gives giving provide provides mean means \
    meaning represent* denote* tell tells say_that says state states signif* specif* correspond* \
    respective relevant associated place placed placing put enter entered entering fill fill_in \
    insert* write written located lie lying_on lying_in lying_along sit sits sitting go goes \
    going use used using need needs needed require* grid puzzle rule ruleset constraint clue \
    normal standard classic regular ordinary usual traditional conventional basic typical \
    following follow follows equal equals be_equal_to is_equal_to are_equal_to equal_to up you \
    your we i solver player own particular individual individually independently entire whole \
    full complete main major small little tiny large big thin thinner thick thicker solid opaque \
    filled translucent transparent hollow empty plain dashed dotted bold round shape shaped \
    symbol sign icon mark marking marker move moves chess step steps start starts starting \
    begin* toward towards immediately directly direct numeric* integer whole_number content work \
    works called known aka like etc s variant sudoku_grid same_way way ways \
    if_allowed_by_other_rule if_allowed_by_the_other_rule if_permitted_by_other_rule \
    if_permitted_by_the_other_rule if_allowed if_permitted if_otherwise_allowed where_allowed \
    where_permitted if_other_rule_allow by_other_rule by_the_other_rule to_be_determined \
    to_be_deduced must_be_determined must_be_deduced if_any if_there_is_1 if_present \
    when_present where_present outlined indicated labelled labeled printed drawn either_side \
    both_side either_end both_end each_end either_direction both_direction 1_or_more each_other \
    1_another the_other some possible necessarily relative wherein normally actually entirely \
    fully continuous continuously flat striped instance numerous several considered noted \
    marked_with_a_dot leftmost top_row topmost_row left_hand hand whichever thus therefore hence \
    again now appropriate according based regarding regardless irrespective order_of_the \
    ordinarily obviously definitely precisely naturally single_digit 1_digit_number as_usual \
    to_be_discovered by_the_solver out_loud aloud describe* take takes taken get gets become \
    becomes correct correctly true similarly likewise feature* occup* downward* rightward* down \
    inward* outward* though although completely together_with running refer* same_as were valid \
    itself_included without_a_number with_no_number absolute immediate via per arbitrary \
    specific emerg* emanat* originat* extending_from shaft exist* fall permit allow one = \
    included counting_itself including_itself as_large_as as_big_as not_necessarily_consecutive \
    not_necessarily_consecutively not_necessarily_by_1 if_sudoku_allow if_sudoku_rule_allow \
    if_other_rule_permit if_known when_known where_known somehow simple precise very wherever \
    whenever throughout overall anywhere_else sharp fine narrow wide pastel bright usually \
    normally generally please_note keep_in_mind be_aware of_course as_always as_normal in_turn \
    at_a_time ensure* satisf* fulfil* adhere* yield* result* produce* create* display displays \
    carry carries carrying lay laid stand standing found_on being_placed belong* roman \
    numerically mathematical* sequentially steadily progressively monotonic* gradually \
    continually itll theyre exactly_1_of_each or_half not_matter no_matter \
    need_not_be_consecutive further farther rounded body tail coming_out superscript encountered \
    crust jump about";

/// Each term, and the words that it stands for.
pub(super) const TERMS: &[(&str, &str)] = &[
    // What every rule is about. A sentence with none of it, and no logic, is no rule.
    ("digit", "number numeral cell entry"),
    ("value", "valued"),
    ("given", "shown marked provided displayed supplied have_been_given clued"),
    ("apply", "applies applied in_effect in_play obey obeyed obeying respected"),
    ("behave", "behaving act acting function functioning serve"),
    ("may", "can could might allowed permitted free_to freely"),
    (
        "joined",
        "join joining connect* attach* separat* seperat* link linked linking adjoining straddl* \
         flank*",
    ),
    ("example", "eg ex eg1 eg2 for_instance such_as"),
    ("ie", "that_is in_other_word this_mean"),
    ("and", "while whilst whereas but"),
    // Marks.
    ("line", "lines the_same_line single_line given_line"),
    ("thermo", "thermometer thermos"),
    ("bulb", "bulbed"),
    ("bulbless", "bulb_less"),
    ("end", "tip ending endpoint extremit* base head"),
    ("circle", "circled circular ring disc disk"),
    ("dot", "spot"),
    (
        "cage",
        "caged the_same_cage dotted_line_cage dashed_line_cage dotted_region dashed_region \
         dashed_box dashed_boxes dotted_box dotted_outline dashed_outline",
    ),
    ("pill", "oval"),
    ("x", "xs letter_x"),
    ("v", "vs letter_v"),
    ("inequality", "inequalities chevron < > less_than_sign greater_than_sign greater_than_symbol"),
    ("region", "area zone"),
    ("box", "boxes nonet subgrid"),
    ("outside", "outer exterior side_of_the_grid edge_of_the_grid around_the_grid margin"),
    ("diagonal", "diagonally"),
    ("corner", "top_left upper_left topleft left_corner top_leftmost left_topmost"),
    // Colours.
    ("grey", "gray silver"),
    ("gold", "golden"),
    ("purple", "violet"),
    ("lavender", "lilac mauve"),
    ("turquoise", "cyan aqua mint"),
    ("beige", "tan cream"),
    ("peach", "salmon"),
    ("light", "lighter pale"),
    ("dark", "darker navy deep"),
    ("shaded", "highlighted coloured colored"),
    ("colour", "color colouring coloring"),
    // Logic.
    ("not", "no non never cannot cant dont doesnt mustnt isnt arent wont without neither nor none"),
    ("notall", "not_all not_every not_necessarily_all no_negative not_a_negative"),
    ("sum", "summing summed total totall* totaling add adding added add_together added_together"),
    (
        "differ",
        "differing difference gap_of greater_or_less_than more_or_less_than \
         higher_or_lower_than",
    ),
    ("different", "unique uniquely"),
    ("unlike", "a_different_set a_unique_set contain_the_same_set"),
    (
        "varying",
        "may_vary can_vary may_differ_between can_differ_between need_not_be_the_same \
         not_necessarily_the_same",
    ),
    (
        "repeat",
        "repeating repeated repetition duplicat* more_than_once recur same_digit_twice \
         same_digit_more_than_once",
    ),
    ("distinct", "nonrepeating nonrepeated unrepeated"),
    (
        "same",
        "identical identically equal_digit equal_number be_equal are_equal constant matching \
         equal_to_each_other equal_to_1_another be_equal_to_1_another be_equal_to_each_other",
    ),
    ("same sum", "equal_sum equal_total sum_of_equal_value"),
    (
        "equidistant",
        "equal_distance same_distance equally_distant equally_far equal_number_of_step \
         equal_number_of_cell same_number_of_cell same_number_of_step",
    ),
    ("least", "minimum at_minimum no_less_than greater_than_or_equal_to"),
    ("ormore", "or_more or_greater or_higher or_larger"),
    ("or smaller than", "or_less_than or_lower_than or_smaller_than"),
    ("orless", "or_less or_fewer or_lower or_smaller"),
    ("most", "no_more_than less_than_or_equal_to"),
    (
        "adjacent",
        "neighbo* next next_to successive sequential contiguous share_an_edge sharing_an_edge \
         share_its_edge share_a_side bordering nearest closest",
    ),
    ("orthogonal", "orthogonally horizontally_or_vertically vertically_or_horizontally"),
    ("consecutive", "consecutively unbroken are_sequential be_sequential"),
    ("nonconsecutive", "non_consecutive"),
    (
        "order",
        "arrange* rearrange* no_specific_order no_particular_order not_necessarily_in_order \
         ordered in_sequence scrambled shuffled sorted jumbled permutation",
    ),
    ("set", "sequence run group string series collection"),
    ("segment", "section stretch stretches portion piece chunk"),
    ("domino", "dominoes"),
    ("share", "sharing shared"),
    ("odd", "13579 135"),
    ("even", "2468 246"),
    ("prime", "2357"),
    (
        "divide",
        "divided dividing split splits break breaks broken_into cut partition* chop* slice* \
         sliced",
    ),
    ("border", "boundary boundaries"),
    (
        "pass",
        "passes passing through visit visited it_enters line_enters new travel* go_through \
         goes_through",
    ),
    (
        "increase",
        "increasing ascend* rise rising get_larger get_bigger get_higher get_greater go_up \
         climb* low_to_high lowest_to_highest smallest_to_largest",
    ),
    ("decrease", "decreasing descend*"),
    (
        "or same",
        "or_equal or_be_equal or_stay_the_same or_remain_the_same stay_the_same_or \
         remain_the_same_or",
    ),
    ("greater", "larger higher bigger largest highest greatest biggest taller"),
    ("smaller", "lower less lesser smallest lowest shorter"),
    ("between", "inbetween sandwiched lying_between"),
    ("double", "twice 2_times half_of_the_other half_the_other 2x"),
    ("repeat", "appear_twice used_twice"),
    ("adjacent joined", "opposite_side"),
    ("product", "multiply multiplied multiplying multiplies"),
    ("alternate", "alternating alternately take_turn"),
    ("middle", "centre center central medium mid midpoint"),
    ("apart", "away"),
    ("appear", "appearing occur* found present be_placed"),
    ("surround", "surrounding surrounded around"),
    ("touch", "touches touching touched covered_by"),
    ("point", "pointing pointed"),
    (
        "count",
        "how_many total_number_of total_number_of_time number_of how_many_time number_of_time \
         amount_of that_many that_many_time",
    ),
    ("counting circle", "counting_circle"),
    ("read", "reading"),
    ("reverse", "backward forward reversed"),
    ("remainder 3", "modulo_3 mod_3"),
    ("parity", "parities"),
    ("sandwich", "sandwiches"),
    ("palindrome", "palindromic mirrored_about mirrored_around"),
    ("modular", "mod modularity modulo_line"),
    ("position", "location placement"),
    ("see", "seen visible view viewed looking vantage_point"),
    ("block", "blocking blocked obscur* hide hiding hidden_behind hidden_by"),
    ("overlap", "overlapping"),
    ("nonoverlapping", "non_overlapping"),
    ("branch", "branches branching"),
    ("cross", "crosses crossing intersect*"),
    ("twodigit", "2_digit_number double_digit 2_digit_total 2_digit_sum 3_digit_number"),
    ("full rank", "full_rank"),
    ("little killer", "little_killer"),
    ("look say", "look_and_say"),
    ("squarenumber", "square_number perfect_square"),
    ("power", "square_root cube squared"),
    ("diagonal", "even_diagonally"),
    ("type", "kind within_a_ruleset within_a_constraint each_constraint any_constraint"),
    ("fog", "foggy fogged fog_of_war"),
    ("guess", "guessing guesswork bifurcat*"),
    ("decoration", "decorative cosmetic aesthetic* decorat*"),
    ("only", "exactly_1_of exactly_1_pair 2_cell_apart 2_of_the_digit first_2 last_2"),
    ("tobulb", "toward_the_bulb tip_to_the_bulb tip_to_bulb"),
    ("other", "another in_more_than_1"),
    ("white circle", "open_circle"),
    ("ratio 2", "1_to_2 2_to_1 quotient_of_2"),
    ("orthogonal adjacent", "side_by_side"),
    (
        "untotalled",
        "not_have_a_total no_total no_given_total without_a_total without_a_given_total",
    ),
    ("blue", "azure cobalt"),
    ("green", "lime emerald olive"),
    ("red", "crimson scarlet"),
    ("pink", "fuchsia rose"),
    ("orange", "amber"),
    // Twists.
    (
        "liar",
        "a_lie clue_lie not_lie may_lie lying wrong wrongly wrogn incorrect* false fake \
         imposter impostor off_by knapp",
    ),
    (
        "modifier",
        "doubler halver negator nullifier multiplier tripler doubled halved negated \
         count_double modulo ignored inverted rendered schrodinger schrödinger modified worth",
    ),
];

/// Runs of terms and what each comes to, applied in this order.
pub(super) const IDIOMS: &[(&str, &str)] = &[
    ("may not", "not"),
    ("not may", "not"),
    ("not 2", "not"),
    ("not cage may", "cage not"),
    ("not line may", "line not"),
    ("decrease tobulb", "increase bulb"),
    ("even parity", "even"),
    ("odd parity", "odd"),
    ("not increase or decrease order", "order"),
    ("not increase order", "order"),
    ("may differ line", "varying line"),
    ("may differ between line", "varying line"),
    ("may differ other line", "varying line"),
    ("not order", "order"),
    ("not appear order", "order"),
    ("not gap or repeat", "distinct"),
    ("not gap", "consecutive"),
    ("1 more than", "consecutive"),
    ("1 greater than", "consecutive"),
    ("may only appear once", "distinct"),
    ("only appear once", "distinct"),
    ("appear only once", "distinct"),
    ("orthogonal joined", "orthogonal adjacent"),
    ("not more than 1", "distinct"),
    ("share same", "same"),
    ("not appear repeat", "distinct"),
    ("not repeat", "distinct"),
    ("repeat not", "distinct"),
    ("not same or", "not or same"),
    ("not same", "distinct"),
    ("may repeat", "repeatable"),
    ("repeat may", "repeatable"),
    ("sum 2", "sum"),
    ("sum 1", "sum"),
    ("different line", "other line"),
    ("different cage", "other cage"),
    ("different box", "other box"),
    ("different 3x3 box", "other box"),
    ("may different value", "varying"),
    ("either increase", "increase"),
    ("sum either", "sum"),
    ("not either", "not"),
    ("not pair", "not"),
    ("may different sum", "varying"),
    ("may different region sum", "varying"),
    ("may different segment sum", "varying"),
    ("sum may different", "varying"),
    ("sum may differ", "varying"),
    ("sum may other line", "varying line"),
    ("different sum", "unlike"),
    ("sum different", "unlike"),
    ("sum all different", "unlike"),
    ("different", "distinct"),
    ("differ value", "differ"),
    ("sum value", "sum"),
    ("differ 1", "consecutive"),
    ("not given all", "notall given"),
    ("not overlap", "nonoverlapping"),
];

/// Terms that any statement may have.
pub(super) const HARMLESS: &str =
    "given may all both value apply joined square 1 2 sudoku than light dark behave";

/// Words of logic that no rule of ours is stated with. Other unknown words are taken for a theme.
pub(super) const WEIGHTY: &str = "either only except unless instead however otherwise other half \
    prime composite multiple divisible factor average power unlike more fewer many time plus \
    minus negative positive zero last second third previous before after opposite left right top \
    bottom above below horizontal vertical horizontally vertically edge side length size path \
    loop snake orless tobulb shade shading unshaded draw letter cipher hidden invisible unknown \
    determine determined deduce deduced find discover ambiguous share domino maximum most once \
    single pair part long queen bishop rook until whether combined together distance rotate \
    rotated symmetry mirror liar modifier broken swap swapped missing exclude excluding type \
    twodigit colour repeat";

/// Terms that say where digits are, and seldom what holds of them. A statement may have a few that
/// its rule is not stated with, but then its sentence is listed as unread.
pub(super) const MILD: &str = "appear set order between end direction surround touch read \
    position once single point left right top bottom colour side part n x 3x3 2x2 share pass \
    corner pair border see edge domino orthogonal long length time combined together itself \
    determine determined deduce deduced find above below circle line middle 4 block repeat \
    horizontal vertical divide path segment region first";

/// More of the same, which are passed over only if a sentence can be read in no other way.
pub(super) const LOOSE: &str = "adjacent many opposite overlap cross row column box previous \
    size before after distance type outside diagonal dot arrow repeatable distinct";

/// Signs, and the words for them.
pub(super) const SIGNS: &[(&str, &str)] = &[
    ("≥", " at least "),
    (">=", " at least "),
    ("≤", " at most "),
    ("<=", " at most "),
    (" 1/2", " 1:2"),
    ("&", " and "),
    ("e.g", "eg"),
    ("i.e", "ie"),
    ("e. g.", "eg"),
    ("i. e.", "ie"),
];

/// Long words that are often misspelt, and that no other word is one slip from.
pub(super) const MISSPELT: &str = "consecutive adjacent difference thermometer palindrome \
    diagonal increase surrounding orthogonally separated separate knight appear";

/// Terms by which a sentence may change what other sentences say of any mark.
pub(super) const TWISTS: &str = "liar modifier";

/// Terms by which it may change what they say of the marks that it speaks of.
pub(super) const LOCAL_TWISTS: &str = "except unless instead ambiguous broken whether grow extend \
    swap swapped half";

/// The numbers from 0, as words.
pub(super) const NUMBER_WORDS: &str =
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen";
