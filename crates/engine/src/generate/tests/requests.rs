use super::*;
use crate::deduce::Technique;
use crate::generate::DealError;
use serde_json::json;

fn refusal(request: Request) -> DealError {
    deal(&request, 0, &mut Budget::unlimited()).unwrap_err()
}

#[test]
fn a_board_depends_only_on_the_request_and_its_place() {
    let request = Request::new(7).rules(["thermo", "cage"]);
    let mut budget = Budget::unlimited();
    let board = deal(&request, 5, &mut budget).unwrap();
    let spent = budget.spent();
    assert_eq!(deal(&request, 5, &mut budget).as_ref(), Ok(&board));
    assert_eq!(deal(&request, 5, &mut Budget::of_work(spent)).as_ref(), Ok(&board));
    assert_eq!(deal(&request, 5, &mut Budget::of_work(spent - 1)), Err(DealError::GaveUp));
    assert_eq!(dealt(&request.rules(["Killer", " thermo", "cage"]).grade(Grade::Medium), 5), board);
}

#[test]
fn seeds_places_and_grades_do_not_share_solutions() {
    let mut solutions = std::collections::HashSet::new();
    for (seed, index) in (0..4).flat_map(|seed| (0..4).map(move |index| (seed, index))) {
        for grade in [Grade::Easy, Grade::Medium] {
            let puzzle = dealt(&Request::new(seed).grade(grade), index);
            assert!(solutions.insert(puzzle.claimed_solution().cloned()));
        }
    }
}

#[test]
fn a_board_says_how_to_deal_it_again() {
    let request = Request::new(7).technique(Technique::InnieSet).symmetry(Symmetry::Mirror);
    let board = serde_json::to_value(dealt(&request, 2)).unwrap();
    assert_eq!(board["id"], "killer-mirror-innie-outie-set-hard-7-3");
    assert_eq!((&board["grade"], &board["seed"]), (&json!("hard"), &json!(7)));
    let rest =
        json!({"rules": ["cage"], "skip": 2, "symmetry": "mirror", "technique": "innie-outie-set"});
    assert_eq!(board["deal"], rest);
}

#[test]
fn faulty_requests_are_named() {
    let says = |request, words| matches!(refusal(request), DealError::Invalid(cause) if cause.contains(words));
    assert!(says(Request::new(1).rules(["spiral"]), "\"spiral\" is not a rule that can be dealt"));
    assert!(says(Request::new(1).rules(["sum"]), "sum is not dealt, as it would only restate"));
    assert!(says(Request::new(1).rules(["all-xv", "thermo"]), "no room for thermo"));
    assert!(says(Request::new(1).size(17), "from 4 to 16, not 17"));
    assert!("spiral".parse::<Symmetry>().unwrap_err().to_string().contains("quarter-turn"));
}

#[test]
fn requests_without_an_answer_say_why() {
    let says = |request, words| matches!(refusal(request), DealError::Impossible(cause) if cause.contains(words));
    assert!(says(Request::new(1).rules(["anti-king"]).size(4), "no grid of that size obeys"));
    assert!(says(Request::new(1).rules(["entropic"]).size(8), "divisible by 3"));
    assert!(says(Request::new(1).rules(["windoku"]).size(7), "a size that has boxes"));
    assert!(says(Request::new(1).rules(["magic-square"]).size(6), "nine different digits"));
    assert!(says(Request::new(1).rules(["dutch-flatmates"]).size(6), "needs a 9x9 grid"));
    assert!(says(Request::new(1).rules(["jigsaw", "disjoint-groups"]), "the usual boxes"));
    assert!(says(Request::new(1).rules(["x"]).size(4), "total 10"));
    assert!(says(
        Request::new(1).grade(Grade::Easy).technique(Technique::NakedPair),
        "Medium toolkit"
    ));
    assert!(says(Request::new(1).technique(Technique::ClueSum), "rules such as \"arrow\""));
    assert!(says(
        Request::new(1).rules(["classic"]).technique(Technique::CageCombination),
        "for cages"
    ));
    let hard = refusal(Request::new(1).rules(["classic"]).size(4).grade(Grade::Hard));
    assert!(matches!(&hard, DealError::NotFound(cause) if cause.contains("no Hard 4x4 classic")));
}

/// A change here gives every player another board for a seed, so it should be meant. These three
/// depend on no technique above Hard and on no search.
#[test]
fn seeds_deal_the_killers_that_they_did() {
    for (grade, totals) in [
        (
            Grade::Easy,
            "21 17 15 14 14 11 7 3 12 22 16 8 9 17 13 7 21 19 4 17 4 7 8 7 9 5 16 18 17 7 19 13 8",
        ),
        (
            Grade::Medium,
            "14 12 19 4 17 6 13 11 16 16 6 12 16 10 25 16 12 14 17 14 19 10 29 12 7 6 12 18 11 11",
        ),
        (
            Grade::Hard,
            "11 13 13 12 8 14 12 22 17 13 19 26 18 3 7 12 17 12 13 13 20 18 10 12 27 25 18",
        ),
    ] {
        let board = serde_json::to_value(dealt(&Request::new(7).grade(grade), 0)).unwrap();
        let cages = board["constraints"].as_array().unwrap();
        let dealt: Vec<String> = cages.iter().map(|cage| cage["sum"].to_string()).collect();
        assert_eq!(dealt.join(" "), totals);
    }
}
