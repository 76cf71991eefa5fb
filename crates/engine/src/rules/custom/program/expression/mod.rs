//! A setter's expressions: the part of CEL that speaks of whole numbers, truths and lists.
//!
//! The `cel` crate parses them. They are run here, because its interpreter neither counts its
//! work, bounds its lists nor says where a fault lies.

mod functions;
mod parse;
#[cfg(test)]
mod tests;
mod value;

pub(super) use value::Value;

use crate::rules::custom::fault::{Fault, Work};
use crate::rules::custom::reading::Reading;
use functions::Function;

/// An expression whose names are all known.
#[derive(Debug)]
pub(super) struct Expression {
    /// Its place in a rule, such as `logic.fold.step`.
    pub(super) field: &'static str,
    source: String,
    names: Vec<&'static str>,
    root: Node,
}

#[derive(Debug)]
struct Node {
    /// Where it stands in the source, from 0.
    at: usize,
    form: Form,
}

#[derive(Debug)]
enum Form {
    Constant(Value),
    /// A place among the values in scope.
    Variable(usize),
    List(Vec<Node>),
    Call(&'static Function, Vec<Node>),
    /// A test, then what it gives if that is true and if it is false.
    Choice(Box<[Node; 3]>),
    /// `||` stops at the first true, and `&&` at the first false.
    Until(bool, Vec<Node>),
    Loop(Box<Loop>),
}

/// What `all`, `exists`, `map` and the like stand for. It puts its result so far in scope, and
/// then each item in turn.
#[derive(Debug)]
struct Loop {
    items: Node,
    start: Node,
    goes_on: Node,
    step: Node,
    result: Node,
}

/// Runs expressions, and counts the work.
pub(super) struct Runner<'a> {
    pub(super) work: &'a mut Work,
    /// The numbers that were compared with the variable called `label`, if they are wanted.
    pub(super) labels: Option<Vec<i64>>,
    /// The constants, then the expression's own values, then those of its loops.
    scope: Vec<Value>,
    constants: usize,
}

impl<'a> Runner<'a> {
    /// The names with which those of every expression begin. The last is only for a labelled rule.
    pub(super) const CONSTANTS: [&'static str; 3] = ["n", "length", "label"];
    const LABEL: usize = 2;

    pub(super) fn new(reading: &Reading, work: &'a mut Work) -> Self {
        let lengths = [reading.size as u32, reading.cells.len() as u32];
        let scope: Vec<Value> = lengths.into_iter().chain(reading.label).map(Value::from).collect();
        Self { work, labels: None, constants: scope.len(), scope }
    }

    /// Its value, given one for each of its other names. `accept` takes it out, or says what is wrong.
    pub(super) fn run<T>(
        &mut self,
        expression: &Expression,
        values: &[Value],
        accept: impl FnOnce(Value) -> Result<T, String>,
    ) -> Result<T, Fault> {
        let Expression { field, source, names, root } = expression;
        self.scope.truncate(self.constants);
        self.scope.extend_from_slice(&values[..names.len() - self.constants]);
        let outcome = self.value(root).and_then(|value| root.blame(accept(value)));
        outcome.map_err(|Stop { at, cause }| match self.work.spend(0) {
            Err(limit) => limit,
            Ok(()) => {
                let given = names.iter().zip(&self.scope).skip(Self::LABEL);
                let given: Vec<_> =
                    given.map(|(name, value)| format!("{name} = {value}")).collect();
                let when = if given.is_empty() { "" } else { ", when " };
                Fault::at(field, source, at, format!("{cause}{when}{}", given.join(", ")))
            }
        })
    }

    pub(super) fn test(&mut self, test: &Expression, values: &[Value]) -> Result<bool, Fault> {
        self.run(test, values, |value| value.truth())
    }

    fn value(&mut self, node: &Node) -> Result<Value, Stop> {
        node.blame(self.work.spend(1).map_err(|limit| limit.cause))?;
        match &node.form {
            Form::Constant(value) => Ok(value.clone()),
            Form::Variable(place) => Ok(self.scope[*place].clone()),
            Form::List(items) => {
                let items = items.iter().map(|item| self.value(item)).collect::<Result<_, _>>()?;
                self.work.add(functions::WORK_A_LIST);
                node.blame(Value::list_of(items))
            }
            Form::Call(function, arguments) => {
                let mut values = [const { Value::Null }; functions::MOST_ARGUMENTS];
                for (value, argument) in values.iter_mut().zip(arguments) {
                    *value = self.value(argument)?;
                }
                if self.labels.is_some() && function.name == cel::common::ast::operators::EQUALS {
                    self.note_label(arguments, &values);
                }
                node.blame(function.call(&values, self.work))
            }
            Form::Choice(parts) => {
                let [test, then, otherwise] = &**parts;
                if self.truth(test)? { self.value(then) } else { self.value(otherwise) }
            }
            Form::Until(decisive, tests) => {
                for test in tests {
                    if self.truth(test)? == *decisive {
                        return Ok(Value::Truth(*decisive));
                    }
                }
                Ok(Value::Truth(!decisive))
            }
            Form::Loop(parts) => self.repeat(parts),
        }
    }

    fn truth(&mut self, node: &Node) -> Result<bool, Stop> {
        node.blame(self.value(node)?.truth())
    }

    fn repeat(&mut self, parts: &Loop) -> Result<Value, Stop> {
        let (items, start) = (self.value(&parts.items)?, self.value(&parts.start)?);
        let place = self.scope.len();
        self.scope.extend([start, Value::Null]);
        for item in parts.items.blame(items.list())? {
            self.scope[place + 1] = item.clone();
            if !self.truth(&parts.goes_on)? {
                break;
            }
            self.scope[place] = self.value(&parts.step)?;
        }
        let result = self.value(&parts.result);
        self.scope.truncate(place);
        result
    }

    fn note_label(&mut self, sides: &[Node], values: &[Value]) {
        for (side, other) in sides.iter().zip([&values[1], &values[0]]) {
            if matches!(side.form, Form::Variable(Self::LABEL))
                && let Some(labels) = &mut self.labels
            {
                labels.extend(other.number().ok());
            }
        }
    }
}

/// Why an expression has no value, and where.
struct Stop {
    at: usize,
    cause: String,
}

impl Node {
    fn blame<T>(&self, outcome: Result<T, String>) -> Result<T, Stop> {
        outcome.map_err(|cause| Stop { at: self.at, cause })
    }
}
