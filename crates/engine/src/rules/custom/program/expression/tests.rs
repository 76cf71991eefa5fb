use super::*;
use crate::random::Random;
use crate::rules::custom::reading::Reading;

/// Its value when `digits` is [3, 1, 2], or its fault.
fn outcome(source: &str) -> String {
    let (work, reading) =
        (&mut Work::default(), Reading { size: 9, label: None, cells: Vec::new() });
    let value = Expression::parse("whole", source, vec!["n", "length", "digits"], work).and_then(
        |parsed| Runner::new(&reading, work).run(&parsed, &[Value::of_digits(&[3, 1, 2])], Ok),
    );
    value.map_or_else(|fault| fault.to_string(), |value| value.to_string())
}

#[test]
fn operators_functions_and_loops_have_their_values() {
    for (source, value) in [
        ("1 + 2 * 3 - -4", "11"),
        ("[7 / 2, -7 / 2, 7 % 3, -7 % 3, n]", "[3, -3, 1, -1, 9]"),
        (
            "[1 < 2, 2 <= 2, 1 > 2, 1 >= 2, 1 == 1, 1 != 1]",
            "[true, true, false, false, true, false]",
        ),
        ("!(2 in digits) || false && 1 / 0 == 0 ? null : digits + [digits[0]]", "[3, 1, 2, 3]"),
        ("[abs(-2), gcd(12, -18), pow(2, 10), min(4, 5), max(4, 5)]", "[2, 6, 1024, 4, 5]"),
        (
            "[sum(digits), product(digits), number(digits), digits.min(), digits.max()]",
            "[6, 6, 312, 1, 3]",
        ),
        ("[size(digits), count([1, 2, 1], 1)]", "[3, 2]"),
        (
            "[sort(digits), reverse(digits), digits.slice(1, 3), unique([2, 1, 2])]",
            "[[1, 2, 3], [2, 1, 3], [1, 2], [1, 2]]",
        ),
        ("range(-2, 26).filter(x, isPrime(x))", "[2, 3, 5, 7, 11, 13, 17, 19, 23]"),
        ("range(-2, 17).filter(x, isSquare(x))", "[0, 1, 4, 9, 16]"),
        ("digits.map(x, digits.filter(y, y < x).size())", "[2, 0, 1]"),
        (
            "[digits.all(x, x > 1), digits.exists(x, x > 1), digits.exists_one(x, x > 1)]",
            "[false, true, false]",
        ),
    ] {
        assert_eq!(outcome(source), value, "{source}");
    }
}

#[test]
fn a_fault_is_told_with_its_place() {
    let when = "when digits = [3, 1, 2]";
    for (source, fault) in [
        ("sum(digits) = 5", r#"13 at "= 5": write == to compare"#),
        ("n > 1 and n < 4", r#"7 at "and n < 4": write && for "and""#),
        ("(1 + 2", "7: it ends too soon"),
        ("", "1: it ends too soon"),
        ("1 +\n* 2", r#"5 at "* 2": '*' cannot stand here"#),
        ("n ≤ 2", r#"3 at "≤ 2": '≤' is not part of the language"#),
        ("1 + c", r#"5 at "c": "c" means nothing here; the names are n, length, digits"#),
        ("1 + 2.5", r#"5 at "2.5": a rule has only whole numbers, true, false, null and lists"#),
        ("1 + abs(1, 2)", r#"5 at "abs(1, 2)": abs takes 1 value, not 2"#),
        ("6 / (n - 9)", &format!(r#"3 at "/ (n - 9)": it divides by 0, {when}"#)),
        (
            "digits[3]",
            &format!(r#"7 at "[3]": [3, 1, 2] has no item 3; the first is item 0, {when}"#),
        ),
        ("true && n", &format!(r#"9 at "n": 9 is not true or false, {when}"#)),
        ("pow(9, 99)", &format!(r#"1 at "pow(9, 99)": the number is too large, {when}"#)),
    ] {
        assert_eq!(outcome(source), format!("whole, character {fault}"));
    }
}

#[test]
fn a_large_one_is_refused_by_its_limit() {
    for (source, limit) in [
        (format!("{}1{}", "-(".repeat(600), ")".repeat(600)), "64 levels"),
        (format!("{}1{}", "[".repeat(999), "]".repeat(999)), "64 levels"),
        (format!("{}1", "1+".repeat(999)), "64 levels"),
        (format!("{}1", "n?1:".repeat(499)), "64 levels"),
        (format!("n{}", "[0]".repeat(600)), "64 levels"),
        ("1".repeat(2001), "2,000 characters"),
        (format!("[digits]{}", ".map(x, [x, x])".repeat(20)), "512 items"),
        ("range(0, 9223372036854775807)".into(), "512 items"),
        ("range(0, 99).all(x, isPrime(999999999989))".into(), "30 million steps"),
    ] {
        assert!(outcome(&source).contains(limit), "{}", outcome(&source));
    }
}

#[test]
fn any_tokens_give_a_value_or_a_placed_fault() {
    let tokens = "1 0 -9223372036854775808 0x 1u 1e9 n digits x true null ( ) [ ] { } , . ? : ! - + * / % \
                  == < && || in has( .map(x, .all( min( slice( range( ' \" \\ b'\\x' ` // \n \0";
    let (tokens, mut random) = (Vec::from_iter(tokens.split(' ')), Random::new(1));
    for _ in 0..3000 {
        let source: String =
            (0..1 + random.below(8)).filter_map(|_| random.pick(&tokens)).collect();
        let outcome = outcome(&source);
        assert!(
            outcome.starts_with("whole, character") || !outcome.contains(':'),
            "{source}: {outcome}"
        );
    }
}
